import { path } from "../api.js";
import { h } from "../dom.js";
import { playerLink } from "../ui/links.js";
import { paged } from "../ui/loading.js";
import { table } from "../ui/tables.js";
import { percent, tally } from "../ui/formatting.js";

const tieBreak = (short, title, name, kind) => [h("abbr", { title }, short), (row) => percent(row[name], 1), kind];

function standingsTable(rows) {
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

export const standingsOf = (tournament) =>
  paged(path`/v1/tournaments/${tournament}/standings`, { limit: 200 }, standingsTable, "Players appear here once the organiser loads the roster.");
