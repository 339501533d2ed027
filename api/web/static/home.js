import { get } from "./api.js";
import { disputeList } from "./desk/disputes.js";
import { $, h } from "./dom.js";
import { matchList } from "./history/matches.js";
import { me } from "./session.js";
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
  const [turns, seats] = await Promise.all([get("/v1/matches", { my_turn: true }), get("/v1/matches", { joinable: true })]);
  const waiting = [...turns.items, ...seats.items.filter(({ tournament }) => tournament)].slice(0, 10);
  $("#yours").replaceChildren($("#yours h2"), matchList(waiting));
  $("#yours").hidden = !waiting.length;
}
