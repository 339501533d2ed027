// A round's tables, and what staff can do at one.

import { send } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { button, fill, h } from "../dom.js";
import { replayAddress } from "../ui/links.js";
import { badge, empty } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { joined, named, wordsOf } from "../ui/formatting.js";
import { actionButton } from "../ui/actions.js";
import { callSheet } from "./call-sheet.js";
import { showList } from "./decklists.js";
import { resultSheet, scoreText, withdrawButton } from "./results.js";

const SEARCHED_FROM = 9;
const MOST_SHOWN = 200;

const isUrgent = (table) => table.wants_judge || table.disagreement;

function tableSheet(followed, round, table) {
  const { role, terms } = followed.progress;
  const at = { round: round.number, table: table.table };
  const next = (words, open, kind) => button(words, () => (dialog.close(), open()), { class: kind });
  const done = () => (dialog.close(), followed.written());
  const takesResult = table.players.length > 1 && !table.by_penalty;
  const dialog = showDialog(
    `Table ${table.table}`,
    table.result && h("p", { class: "notice" }, named(scoreText(table.result, table.names)), table.by_penalty ? ", by a penalty. Only an appeal can change that." : "."),
    table.reports.map((report, seat) => report && h("p", { class: "notice" }, named(table.names[seat]), " reported: ", named(scoreText(report, table.names)), ".")),
    role && h(
      "div",
      { class: "stack tight" },
      h("h3", {}, "Make a call about"),
      table.players.map((player, seat) => next(named(table.names[seat]), () => callSheet(followed, player, table.names[seat], at))),
      next("A rules question or a deck check", () => callSheet(followed, null, "", at)),
    ),
    h(
      "div",
      { class: "stack tight" },
      h("h3", {}, "This table"),
      takesResult && next(table.result ? "Correct the result" : "Enter the result", () => resultSheet(followed, round, table, true), "primary"),
      takesResult && table.result && !followed.progress.finished && withdrawButton(followed, round, table, done),
      table.wants_judge && actionButton("No judge is needed now", () => send("DELETE", `${followed.tableRoute(round.number, table.table)}/judge`).then(done)),
      role && terms.decklists !== "none" && actionButton("See the decklists", () => showList(followed, table.players, `Table ${table.table}'s lists`)),
      table.match && h("a", { class: "button", href: replayAddress(table.match) }, "See the match"),
    ),
  );
}

function state(table) {
  if (isUrgent(table)) return badge(table.wants_judge ? "Wants a judge" : "Reports differ", "bad");
  return !table.result && badge(table.extension_seconds ? `Playing, +${Math.round(table.extension_seconds / 60)} min` : "Playing", "info");
}

function tableEntry(followed, round, table) {
  const title = [h("b", { class: "table-number" }, table.table), h("span", {}, joined(table.names.map(named), " v "))];
  const isLinked = followed.progress.terms.online && table.match;
  return h(
    "div",
    { class: "entry" },
    followed.progress.on_staff
      ? button(title, () => tableSheet(followed, round, table), { class: "entry-title table-title" })
      : h(isLinked ? "a" : "span", { class: "entry-title table-title", href: isLinked ? replayAddress(table.match) : null }, title),
    h("span", { class: "entry-side" }, state(table)),
    table.result && h("p", { class: "entry-note" }, named(scoreText(table.result, table.names))),
  );
}

/** The search box stays as it is while the list below it is drawn again. */
export function pairingsPanel(followed) {
  const box = h("input", { type: "search", "aria-label": "Find a table or a player", placeholder: "A table's number, or a name", oninput: draw });
  const onlyOut = h("input", { type: "checkbox", onchange: draw });
  const controls = h("div", { class: "row" }, box, h("label", { class: "check" }, onlyOut, "Still playing"));
  const tables = h("div", { class: "stack" });
  let round = null;

  function draw() {
    const typed = wordsOf(box.value);
    const fits = ({ table, names }) => typed.every((start) => start === String(table) || wordsOf(names.join(" ")).some((word) => word.startsWith(start)));
    let found = round.tables.filter((table) => fits(table) && !(onlyOut.checked && table.result));
    if (followed.progress.on_staff) found = found.toSorted((one, other) => Number(isUrgent(other)) - Number(isUrgent(one)));
    const rest = found.length > MOST_SHOWN && h("p", { class: "muted" }, `${found.length - MOST_SHOWN} more tables. Search to find one.`);
    fill(tables, found.length ? list(found.slice(0, MOST_SHOWN), (table) => tableEntry(followed, round, table)) : empty("No table fits."), rest);
  }

  return {
    element: h("div", { class: "stack" }, controls, tables),
    show(shown) {
      round = shown;
      controls.hidden = !round || (round.tables.length < SEARCHED_FROM && !box.value && !onlyOut.checked);
      if (round) draw();
      else fill(tables, empty("No round has been paired yet."));
    },
  };
}
