// The page for a projector. A list that is too long for the screen scrolls by itself.

import { get, path } from "../api.js";
import { $, fill, h } from "../dom.js";
import { qrCode } from "../ui/qr.js";
import { table } from "../ui/tables.js";
import { named } from "../ui/formatting.js";
import { Followed, byName, roundName } from "./following.js";

const SECONDS_A_SCREEN = 8;
const STANDINGS_SHOWN = 64;

const followed = new Followed($("#tournament").dataset.id, draw);

async function draw() {
  const { round: number, finished, tables_out } = followed.progress;
  const [round, { items }] = await Promise.all([number ? get(`${followed.route}/rounds/${number}`) : null, get(`${followed.route}/standings`, { limit: STANDINGS_SHOWN })]);
  const seat = ({ name, table: at, opponent }) => h("li", {}, h("b", { class: "table-number" }, at), h("span", {}, named(name), opponent && h("small", { class: "muted" }, " v ", named(opponent))));
  fill($("#now"), finished ? "Final standings" : round ? roundName(round) : "Not yet paired", " ", round && tables_out > 0 && followed.clock(round.ends_at));
  fill($("#pairings"), round && !finished && byName(round.tables).map(seat)).hidden = finished;
  fill($("#standings"), table("Standings", [["#", (row) => row.rank, "rank"], ["Player", (row) => named(row.name)], ["Points", (row) => row.points, "number strong"]], items));
  if (!$("#code svg")) fill($("#code"), await qrCode(location.origin + path`/tournaments/${followed.id}`, "This tournament's page"));
}

setInterval(() => {
  for (const list of [$("#pairings"), $("#standings")]) {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    list.scrollTo({ top: isAtEnd ? 0 : list.scrollTop + 0.9 * list.clientHeight, behavior: "smooth" });
  }
}, SECONDS_A_SCREEN * 1000);
followed.follow();
