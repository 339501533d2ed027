import { path } from "../api.js";
import { $, h } from "../dom.js";
import { matchList } from "../history/matches.js";
import { playerLink } from "../ui/links.js";
import { load, paged } from "../ui/loading.js";
import { exportsCsv, table } from "../ui/tables.js";
import { percent, tally } from "../ui/formatting.js";

const tournament = $("#tournament").dataset.id;
const route = path`/v1/tournaments/${tournament}/standings`;

const tieBreak = (short, title, name, kind) => [h("abbr", { title }, short), (row) => percent(row[name], 1), kind];

function standings(rows) {
  const columns = [
    ["#", (row) => row.rank, "rank"],
    ["Player", (row) => playerLink(row.player, row.name), "roomy"],
    ["Points", (row) => row.points, "number strong"],
    ["W–L–D", tally, "number"],
    tieBreak("OMW", "Opponents' match wins", "opponents_match_win", "number"),
    tieBreak("GW", "Game wins", "game_win", "number"),
    tieBreak("OGW", "Opponents' game wins", "opponents_game_win", "number"),
  ];
  return table("Standings", columns, rows);
}

function show() {
  load($("#standings"), () => paged(route, {}, standings, "Players appear here once the organiser loads the roster."));
  load($("#matches"), () => paged("/v1/matches", { tournament, limit: 10 }, matchList, "No match has been created yet."));
}

show();
exportsCsv($("#export"), `${tournament}-standings`, () => [route, {}]);
if ($("#organiser")) (await import("./organiser.js")).organise(tournament, show);
