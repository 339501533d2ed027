// How a scenario came out: its verdict, or its first illegal step, with the board as far as it got.

import { drawBoard } from "../boards/board.js";
import { fill, h } from "../dom.js";
import { select } from "../ui/forms.js";
import { citationLinks } from "../ui/links.js";
import { sentence } from "../ui/formatting.js";
import { eventList } from "./evidence.js";

function openQuestion({ seat, prompt, options }) {
  return h(
    "div",
    { class: "notice warn stack tight", role: "status" },
    h("strong", {}, `Play is not over. ${"ABCD"[seat]} is asked: ${prompt}`),
    h("p", {}, "Add a step with one of these answers."),
    h("ul", {}, options.map((option) => h("li", {}, option))),
  );
}

function remark(game, told) {
  return h("p", { class: "notice small" }, `Line ${told.line}: ${told.text} `, citationLinks(game, told));
}

function verdict(game, failure, question, showLine) {
  if (!failure) return !question && h("p", { class: "notice good", role: "status" }, "Every step is legal, and every expectation holds.");
  const { step, line, said, problems, legal } = failure;
  const title = step === null ? "The end is not as expected" : step ? `Step ${step} fails` : "The set-up fails";
  const goThere = line > 0 && h("button", { type: "button", class: "small", onclick: () => showLine(line) }, `Show line ${line}`);
  return [
    h(
      "div",
      { class: "notice bad stack tight", role: "alert" },
      h("p", { class: "row spread" }, h("strong", {}, title, said && `: ${said}`), goThere),
      problems.map((problem) => h("p", {}, sentence(problem), " ", citationLinks(game, failure))),
    ),
    legal.length > 0 && h("div", { class: "notice small" }, h("strong", {}, "Legal instead"), h("ul", {}, legal.map((option) => h("li", {}, option)))),
  ];
}

export function outcome(submitted, cards, showLine) {
  const takes = [submitted, ...submitted.variants];
  const shown = h("div", { class: "stack" });

  function show({ failure, board, events, edition, question, remarks }) {
    const drawn = h("div");
    // Before the first decision there is only the setting out of the position.
    const played = events.slice(Math.max(0, events.findIndex(({ type }) => type === "decision_made")));
    const log = played.length > 0 && h("div", { class: "panel stack tight" }, h("h2", {}, "What happened"), eventList(submitted.game, played));
    const told = [verdict(submitted.game, failure, question, showLine), question && openQuestion(question), remarks.map((each) => remark(submitted.game, each))];
    fill(shown, told, edition && h("p", { class: "small muted" }, `Played under ${edition}.`), drawn, log);
    drawBoard(drawn, board, { cards });
  }

  const choices = takes.map(({ variant, passed }, index) => [index, (index ? variant : "As written") + (passed ? "" : " (fails)")]);
  const variant = select({ "aria-label": "Variant", onchange: () => show(takes[variant.value]) }, choices);
  variant.value = Math.max(0, takes.findIndex(({ passed }) => !passed));
  show(takes[variant.value]);
  return [takes.length > 1 && variant, shown];
}
