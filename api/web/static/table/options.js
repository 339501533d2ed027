// The pending decision, for whichever side it is: what can be done, and what cannot.

import { incidentalVerbs } from "../boards/board.js";
import { button, fill, h } from "../dom.js";
import { LETTERS, sentence } from "../ui/formatting.js";
import { narrowestLink } from "../ui/links.js";
import { searchable } from "../ui/searchable.js";

const MOST_BLOCKED_OPEN = 3;

export const optionButtons = (options, pick) =>
  options.length > 0 && h("div", { class: "table-options" }, options.map((option) => button(option.label, () => pick(option))));

function blocked(game, option) {
  const rule = option.rule_number_text ?? option.rule_text;
  return h("details", { class: "blocked" }, h("summary", {}, option.label), h("p", {}, h("b", {}, sentence(option.reason)), " ", narrowestLink(game, option)), h("p", { class: "small muted" }, rule));
}

export function blockedList(game, options, open = options.length <= MOST_BLOCKED_OPEN) {
  if (!options.length) return null;
  const entries = options.map((option) => blocked(game, option));
  const group = (...children) => h("div", { role: "group", "aria-label": "Not allowed" }, children);
  return open ? group(h("p", { class: "eyebrow" }, "Not allowed: tap for the rule"), entries) : h("details", {}, h("summary", {}, `Not allowed (${options.length})`), group(entries));
}

function ticking(table, { options, min, max, ordered }) {
  const [element, ticked] = [h("div", { class: "stack tight" }), []];
  const tick = (option) => {
    if (ticked.includes(option)) ticked.splice(ticked.indexOf(option), 1);
    else if (ticked.length < max) ticked.push(option);
    draw();
  };
  const entry = (option) => button([ordered && ticked.includes(option) && `${ticked.indexOf(option) + 1}. `, option.label], () => tick(option), { "aria-pressed": ticked.includes(option) });
  const confirm = () => table.change({ type: "pick_options", options: ticked.map(({ id }) => id) });
  const draw = () => fill(
    element,
    h("p", { class: "small muted" }, `Choose ${min === max ? min : `${min} to ${max}`}${ordered ? ", in order" : ""}.`),
    h("div", { class: "table-options" }, options.map(entry)),
    h("div", {}, button("Confirm", confirm, { class: "primary", disabled: ticked.length < min })),
  );
  return draw();
}

export function decisionPanel(table) {
  const { decision, game, resolving } = table.view;
  if (!decision) return null;
  const pick = ({ id }) => table.change({ type: "pick_options", options: [id] });
  const isIncidental = ({ verb }) => incidentalVerbs(game).includes(verb);
  const [plays, incidental] = [decision.options.filter((each) => !isIncidental(each)), decision.options.filter(isIncidental)];
  const single = [
    searchable(plays, (options) => optionButtons(options, pick)),
    decision.min === 0 && h("div", {}, button("Choose nothing", () => table.change({ type: "pick_options", options: [] }))),
    incidental.length > 0 && h("details", {}, h("summary", {}, `Runes and other resources (${incidental.length})`), optionButtons(incidental, pick)),
  ];
  return h(
    "section",
    { class: "panel stack tight", "aria-label": "The pending decision" },
    h("p", { class: "strong" }, h("span", { class: "seat-badge", "data-seat": decision.seat }, LETTERS[decision.seat]), " ", decision.prompt),
    decision.max > 1 ? ticking(table, decision) : single,
    resolving && button("Let it resolve", () => table.change({ type: "let_resolve" }), { class: "primary" }),
    blockedList(game, table.view.blocked.filter((each) => !isIncidental(each))),
  );
}
