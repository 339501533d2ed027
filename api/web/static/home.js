import { get, path } from "./api.js";
import { disputeList } from "./desk/disputes.js";
import { $, fill, h } from "./dom.js";
import { matchList } from "./history/matches.js";
import { me } from "./session.js";
import { named } from "./ui/formatting.js";
import { empty, load } from "./ui/loading.js";

load($("#matches"), async () => {
  if (me) await showWaiting();
  const { items } = await get("/v1/matches", { limit: 6 });
  return items.length ? matchList(items) : empty("No matches yet. ", h("a", { href: "/play" }, "Play the first one"), ".");
});

load($("#disputes"), async () => {
  const { items } = await get("/v1/disputes", { limit: 4 });
  return items.length ? disputeList(items) : empty("Nobody has called a judge yet.");
});

/** The matches in which the visitor is to decide, and the tournament matches that have a seat for them. */
async function showWaiting() {
  const [events, turns, seats] = await Promise.all([get("/v1/tournaments", { mine: true, limit: 3 }), get("/v1/matches", { my_turn: true }), get("/v1/matches", { joinable: true })]);
  const waiting = [...turns.items, ...seats.items.filter(({ tournament }) => tournament)].slice(0, 10);
  fill($("#events"), events.items.map(({ id, name }) => h("a", { class: "button primary", href: path`/tournaments/${id}` }, "Your tournament: ", named(name))));
  $("#yours").replaceChildren($("#yours h2"), matchList(waiting));
  $("#yours").hidden = !waiting.length;
}
