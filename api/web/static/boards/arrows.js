// An arrow from each waiting attack or link to what it aims at.

import { svg } from "../dom.js";
import { cardKey, seatKey, targetKey } from "./lookups.js";

export const byKey = (root, key) => root.querySelector(`[data-key="${CSS.escape(key)}"]`);

/** Where a line from the middle of `box` towards `other` leaves it. */
function edge(box, other, origin) {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const [dx, dy] = [other.x + other.width / 2 - x, other.y + other.height / 2 - y];
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return [x + dx * share - origin.x, y + dy * share - origin.y];
}

function arrow(from, to, origin, seat) {
  const [[x1, y1], [x2, y2]] = [edge(from, to, origin), edge(to, from, origin)];
  const [bendX, bendY] = [(x1 + x2) / 2 + (y2 - y1) / 8, (y1 + y2) / 2 - (x2 - x1) / 8];
  const degrees = (Math.atan2(y2 - bendY, x2 - bendX) * 180) / Math.PI;
  return svg(
    "g",
    { "data-seat": seat },
    svg("path", { class: "shaft", d: `M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}` }),
    svg("path", { class: "head", d: "M4 0L-10 -7L-7 0L-10 7Z", transform: `translate(${x2} ${y2}) rotate(${degrees})` }),
  );
}

const observers = new WeakMap();

export function drawArrows(root, chain) {
  observers.get(root)?.disconnect();
  if (!chain.length) return;
  const layer = svg("svg", { class: "arrows", "aria-hidden": "true" });
  const observer = new ResizeObserver(() => {
    if (!root.isConnected) observer.disconnect();
    const origin = layer.getBoundingClientRect();
    if (!origin.width) return;
    const arrows = chain.flatMap((link, index) => {
      const source = byKey(root, cardKey(link.card?.id)) ?? root.querySelector(`[data-link="${index}"]`);
      const keys = [...link.targets.map(targetKey), ...link.target_seats.map(seatKey)];
      const aims = keys.map((key) => byKey(root, key)).filter((aim) => aim && aim !== source);
      return aims.map((aim) => arrow(source.getBoundingClientRect(), aim.getBoundingClientRect(), origin, link.seat));
    });
    layer.replaceChildren(...arrows);
  });
  observers.set(root, observer);
  root.append(layer);
  observer.observe(root);
}
