// What a player sees first: their table, their opponent and the clock.

import { path, post, send } from "../api.js";
import { button, h } from "../dom.js";
import { me } from "../session.js";
import { replayAddress } from "../ui/links.js";
import { counted, named } from "../ui/formatting.js";
import { actionButton, confirmButton } from "../ui/actions.js";
import { decklistSheet, showList } from "./decklists.js";
import { resultSheet, scoreText } from "./results.js";

function reportNotice({ reports, names, disagreement }, seat) {
  if (disagreement) return h("p", { class: "notice warn" }, "Your reports differ, so a judge will come. You can also report again.");
  if (reports[seat]) return h("p", { class: "notice info" }, "You reported: ", named(scoreText(reports[seat], names)), ". Your opponent must report it too.");
  return reports[1 - seat] && h("p", { class: "notice info" }, "Your opponent reported: ", named(scoreText(reports[1 - seat], names)), ".");
}

function atTable(followed, round, table) {
  const { terms, finished } = followed.progress;
  const [seat, route] = [table.players.indexOf(me.id), followed.tableRoute(round.number, table.table)];
  if (table.players.length === 1) return h("h2", {}, `You have a bye in round ${round.number}. It counts as a win.`);
  const theirs = !table.result && !table.reports[seat] && table.reports[1 - seat];
  const judge = table.wants_judge
    ? actionButton("We no longer need a judge", () => send("DELETE", `${route}/judge`).then(() => followed.written()))
    : actionButton("Call a judge", () => post(`${route}/judge`).then(() => followed.written()));
  return [
    h("div", { class: "row spread" }, h("h2", { class: "own-table" }, `Table ${table.table}`), !table.result && followed.clock(table.ends_at)),
    h("p", {}, `Round ${round.number}, against `, h("b", {}, named(table.names[1 - seat])), table.extension_seconds > 0 && `. Your table has ${counted(Math.round(table.extension_seconds / 60), "extra minute")}`, "."),
    !table.result && table.game_losses.map((count, loser) => count > 0 && h("p", { class: "notice warn" }, named(table.names[loser]), ` has lost ${counted(count, "game")} by a penalty. Count that in the result.`)),
    table.result ? h("p", { class: "notice good" }, named(scoreText(table.result, table.names)), table.by_penalty ? ", by a penalty." : ".") : reportNotice(table, seat),
    table.wants_judge && h("p", { class: "notice warn", role: "status" }, "A judge has been called to your table."),
    h(
      "p",
      { class: "row" },
      terms.online && !table.result && h("a", { class: "button primary", href: `/play?join=${table.match}` }, "Play the match"),
      terms.online && table.result && h("a", { class: "button", href: replayAddress(table.match) }, "See the match"),
      theirs && actionButton("That is right", () => post(`${route}/result`, theirs).then(() => followed.written()), "primary"),
      !terms.online && !table.result && button(theirs ? "Report another result" : "Report the result", () => resultSheet(followed, round, table, false), { class: !theirs && "primary" }),
      !finished && judge,
    ),
  ];
}

export function ownTable(followed, round) {
  const { status, table, terms, has_list, finished } = followed.progress;
  const isIn = status === "playing" && !finished;
  const collects = terms.decklists !== "none";
  const isLate = terms.lists_due && terms.lists_due < Date.now() + followed.ahead;
  const due = terms.lists_due ? ` It is due by ${new Date(terms.lists_due).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}.` : "";
  const drop = () => post(followed.route + path`/roster/${me.id}/drop`).then(() => followed.written());
  return h(
    "section",
    { class: "panel stack", "aria-label": "Your table" },
    table && round ? atTable(followed, round, table) : isIn && h("h2", {}, followed.progress.round ? "You have no table in this round." : "You are enrolled. Your table will appear here."),
    status !== "playing" && h("p", { class: "notice warn" }, status === "dropped" ? "You have dropped from this event." : "You have been disqualified from this event."),
    isIn && collects && !has_list && h("p", { class: "notice warn" }, isLate ? "You have registered no decklist, and the deadline has passed. Ask a judge." : `You have registered no decklist.${due}`),
    h(
      "p",
      { class: "row" },
      isIn && collects && !isLate && !(has_list && table) && button(has_list ? "Change my list" : "Register my list", () => decklistSheet(followed), { class: has_list ? "small" : "primary" }),
      has_list && actionButton("My list", () => showList(followed, [me.id]), "small"),
      isIn && confirmButton("Drop", "You will not be paired again. Your results stay.", drop),
    ),
  );
}
