// What staff do between rounds: pair, preview, swap, import, start the clock and print.

import { get, post, send } from "../api.js";
import { h, smallButton, toast } from "../dom.js";
import { field, select } from "../ui/forms.js";
import { table } from "../ui/tables.js";
import { counted, joined, named } from "../ui/formatting.js";
import { actionButton, confirmButton, formSheet } from "../ui/actions.js";
import { showList } from "./decklists.js";
import { byName, roundName } from "./following.js";
import { printPairings, printSlips } from "./printing.js";

function swapSheet(followed, round) {
  const players = round.tables.flatMap(({ table, players, names }) => players.map((player, seat) => [player, `${names[seat]} (table ${table})`]));
  const choice = (name, label) => field(label, select({ name, required: true }, [["", "Choose…"], ...players.toSorted((one, other) => one[1].localeCompare(other[1]))]));
  formSheet("Swap two players", [choice("one", "This player"), choice("other", "Changes places with")], "Swap them", async ({ one, other }) => {
    await post(`${followed.route}/rounds/${round.number}/swaps`, { players: [one, other] });
    await followed.written();
  });
}

function importSheet(followed) {
  const { round, tables_out } = followed.progress;
  const rounds = Array.from({ length: round + (tables_out ? 0 : 1) }, (_, n) => [n + 1, `Round ${n + 1}${n === round ? ", a new one" : ""}`]).reverse();
  const fields = [
    h("p", { class: "muted" }, "A spreadsheet saved as CSV, with the columns “table”, “player”, “opponent” and, once there are any, “result”. Import it again to add results."),
    field("Round", select({ name: "round" }, rounds)),
    field("File", h("input", { type: "file", name: "file", accept: ".csv,.tsv,.txt,text/csv" })),
    field("Or paste it, heading first", h("textarea", { name: "csv", rows: 4 })),
    h("label", { class: "check" }, h("input", { type: "checkbox", name: "elimination" }), "It is a round of the cut"),
  ];
  formSheet("Import a round", fields, "Import", async ({ round: number, file, csv = "", elimination }) => {
    const [route, ofCut] = [`${followed.route}/rounds/${number}/import`, { elimination: Boolean(elimination) }];
    const { tables } = await (file.name ? post(route, file, { query: ofCut }) : post(route, { csv, ...ofCut }));
    toast(`Round ${number} has ${counted(tables.length, "table")}, and ${counted(tables.filter(({ result }) => result).length, "result")}.`);
    await followed.written();
  });
}

export function roundTools(followed, round) {
  const { round: latest, tables_out, all_played, finished, terms, role, organises, players } = followed.progress;
  const write = (method, route, body) => send(method, followed.route + route, { body }).then(() => followed.written());
  const pair = () => write("POST", "/rounds", { number: latest + 1 });
  const isLatest = round?.number === latest && !finished;
  const canPair = !tables_out && !all_played && !finished && players > 1;
  const isUntouched = isLatest && round.tables.every((each) => each.players.length === 1 || (!each.result && !each.reports.some(Boolean)));

  async function preview() {
    const next = await get(`${followed.route}/next-round`);
    const columns = [["Table", (row) => row.table, "rank"], ["Players", (row) => joined(row.names.map(named), " v ")]];
    formSheet(`${roundName(next)}, if paired now`, table("Pairings", columns, next.tables), "Pair the round", pair);
  }

  async function deckCheck() {
    const drawn = await post(`${followed.route}/deck-checks`);
    await showList(followed, drawn.players, `Check table ${drawn.table}`);
  }

  return [
    h(
      "p",
      { class: "row" },
      canPair && [actionButton(`Pair round ${latest + 1}`, pair, "primary"), actionButton("Preview", preview)],
      isLatest && tables_out > 0 && !round.elimination && !round.ends_at && actionButton(`Start the clock (${terms.round_minutes} min)`, () => write("POST", `/rounds/${latest}/clock`), "primary"),
      organises && all_played && !finished && confirmButton("Finish the tournament", "No more rounds can be paired. Results can still be corrected.", () => write("POST", "/finish"), "primary"),
    ),
    h(
      "details",
      { class: "round-tools" },
      h("summary", {}, "Print, swap, import and more"),
      h(
        "p",
        { class: "row" },
        round && [smallButton("Print pairings", () => printPairings(roundName(round), byName(round.tables))), smallButton("Print slips", () => printSlips(roundName(round), round.tables))],
        isLatest && tables_out > 0 && round.tables.length > 1 && smallButton("Swap two players", () => swapSheet(followed, round)),
        isUntouched && confirmButton("Take the pairings back", "You can then change the roster, and pair the round again with fresh chance. The history keeps these pairings.", () => write("DELETE", `/rounds/${latest}`)),
        isLatest && tables_out > 0 && role && terms.decklists !== "none" && actionButton("Draw a deck check", deckCheck, "small"),
        !terms.online && !finished && smallButton("Import a round", () => importSheet(followed)),
      ),
    ),
  ];
}
