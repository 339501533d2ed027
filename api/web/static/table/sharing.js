// Sending a table on: as a link, as a QR code, to a dispute, or into the record.

import { get, path, post, Problem } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { h } from "../dom.js";
import { atLeast, me } from "../session.js";
import { copyable, field, formOf, select } from "../ui/forms.js";
import { replayAddress } from "../ui/links.js";
import { load } from "../ui/loading.js";
import { qrCode } from "../ui/qr.js";

const VISIBILITIES = [["open", "Anyone, with every card"], ["public", "Anyone, without hidden cards"], ["private", "Its players and judges"]];

async function attaching(link) {
  const pending = async (mine) => (await Promise.all(["open", "claimed", "appealed"].map((status) => get("/v1/disputes", { status, ...mine })))).flatMap(({ items }) => items);
  const [held, own] = await Promise.all([pending({ judge: me.id }), pending({ player: me.id })]);
  const disputes = [...held, ...own];
  if (!disputes.length) return h("p", { class: "muted" }, "You neither hold an open dispute as its judge, nor play in one.");
  const choices = disputes.map(({ id, opened_by_name: by, claim }) => [id, `${by}: ${(claim ?? id).slice(0, 40)}`]);
  return formOf([field("Dispute", select({ name: "dispute" }, choices), "Whoever may read the dispute will see every card of this table.")], "Attach it", async ({ dispute }) => {
    await post(path`/v1/disputes/${dispute}/${held.some(({ id }) => id === dispute) ? "evidence" : "statements"}`, { text: `The position: ${link}` });
    location.assign(path`/disputes/${dispute}`);
  });
}

const storing = (text) =>
  formOf(
    [field("Players, one to a line in seat order (optional)", h("textarea", { name: "players", rows: 2 })), field("Who may see it", select({ name: "visibility" }, VISIBILITIES))],
    "Store it",
    async ({ players = "", visibility }) => {
      const seated = players.split("\n").map((name) => name.trim()).filter(Boolean);
      const { match, failure } = await post("/v1/scenarios", { text, store: true, visibility, players: seated });
      if (!match) throw new Problem({ status: 422, detail: `it is not stored: ${failure?.problems[0] ?? "no game begins"}` });
      location.assign(replayAddress(match));
    },
  );

export function shareSheet({ view }) {
  const [link, code, disputes] = [location.origin + view.address, h("div", {}), h("div", {})];
  showDialog(
    "Share this table",
    h("p", { class: "small muted" }, "The link holds the whole table, with every card in hand. Nothing is stored, and its reader needs no account."),
    copyable(link, "The table's link"),
    code,
    me && h("details", { ontoggle: () => load(disputes, () => attaching(link)) }, h("summary", {}, "Attach it to a dispute"), disputes),
    atLeast("judge") && h("details", {}, h("summary", {}, "Store it as a record"), storing(view.text)),
  );
  load(code, () => qrCode(link, "The table's link as a QR code"));
}
