import { post } from "../api.js";
import { svg } from "../dom.js";

const QUIET_ZONE = 4;

/** A picture of a link, for another phone to scan. */
export const qrCode = async (text, label) => qrPicture(await post("/v1/qr-codes", { text }), label);

export function qrPicture({ rows }, label) {
  const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${rows.length + 2 * QUIET_ZONE} ${rows.length + 2 * QUIET_ZONE}`;
  return svg("svg", { class: "qr", viewBox, role: "img", "aria-label": label, "shape-rendering": "crispEdges" }, svg("path", { d: modules.join(""), fill: "#000" }));
}
