// The roster, with what staff can do about each player.

import { get, path, send } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { button, h, smallButton } from "../dom.js";
import { badge, empty } from "../ui/loading.js";
import { searchable } from "../ui/searchable.js";
import { list } from "../ui/tables.js";
import { named } from "../ui/formatting.js";
import { actionButton, confirmButton } from "../ui/actions.js";
import { callSheet } from "./call-sheet.js";
import { decklistSheet, showList } from "./decklists.js";

function playerSheet(followed, { player, name, isDropped, isDisqualified, hasList }) {
  const { role, organises, terms, finished } = followed.progress;
  const write = (method, rest = "") => send(method, followed.route + path`/roster/${player}` + rest).then(() => (dialog.close(), followed.written()));
  const next = (words, open) => button(words, () => (dialog.close(), open()));
  const dialog = showDialog(
    name,
    role && next("Make a call", () => callSheet(followed, player, name, null)),
    role && hasList && actionButton("See the decklist", () => showList(followed, [player])),
    role && !finished && terms.decklists !== "none" && next(hasList ? "Replace the decklist" : "Register a decklist", () => decklistSheet(followed, player)),
    !finished && !isDisqualified && actionButton(isDropped ? "Let them back in" : "Drop them", () => write(isDropped ? "DELETE" : "POST", "/drop")),
    organises && confirmButton("Remove from the roster", `Take ${name} off the roster? Any results stay. A player who leaves early is dropped instead.`, () => write("DELETE"), "danger"),
  );
}

export async function playersOf(followed) {
  const { on_staff, terms, round } = followed.progress;
  const view = await get(followed.route);
  const [dropped, disqualified, withLists] = [view.dropped, view.disqualified, view.with_lists].map((ids) => new Set(ids));
  const players = view.players.map(({ player, name }) => ({ player, name, label: name, isDropped: dropped.has(player), isDisqualified: disqualified.has(player), hasList: withLists.has(player) }));
  const entry = (each) =>
    h(
      "div",
      { class: "entry" },
      h("span", { class: "entry-title" }, named(each.name), " ", each.isDisqualified ? badge("Disqualified", "bad") : each.isDropped && badge("Dropped"), " ", terms.decklists !== "none" && !each.hasList && badge("No list", "warn")),
      h("span", { class: "entry-side" }, on_staff ? smallButton("Manage", () => playerSheet(followed, each)) : terms.decklists === "open" && round > 0 && each.hasList && actionButton("List", () => showList(followed, [each.player]), "small")),
    );
  return players.length ? searchable(players, (found) => list(found, entry)) : empty("The organiser has not loaded the roster yet.");
}
