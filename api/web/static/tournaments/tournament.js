// The page of a tournament without rounds.

import { get, path, send } from "../api.js";
import { $, h } from "../dom.js";
import { matchList } from "../history/matches.js";
import { empty, load, paged } from "../ui/loading.js";
import { exportsCsv, list } from "../ui/tables.js";
import { named } from "../ui/formatting.js";
import { confirmButton } from "../ui/actions.js";
import { historyOf } from "./history.js";
import { standingsOf } from "./standings.js";

const tournament = $("#tournament").dataset.id;
const route = path`/v1/tournaments/${tournament}`;

async function roster() {
  const { players } = await get(route);
  const remove = ({ player, name }) => confirmButton("Remove", `Take ${name} off the roster? Their results stay.`, () => send("DELETE", route + path`/roster/${player}`).then(show));
  return players.length ? list(players, (entrant) => h("div", { class: "entry" }, h("span", { class: "entry-title" }, named(entrant.name)), h("span", { class: "entry-side" }, remove(entrant)))) : empty("The roster is empty.");
}

function show() {
  load($("#standings"), () => standingsOf(tournament));
  load($("#matches"), () => paged("/v1/matches", { tournament, limit: 10 }, matchList, "No match has been created yet."));
  if ($("#players")) load($("#players"), roster);
  if ($("#history")) load($("#history"), () => historyOf(tournament));
}

show();
exportsCsv($("#export"), `${tournament}-standings`, () => [`${route}/standings`, {}]);
if ($("#organiser")) (await import("./organiser.js")).organise(tournament, show);
