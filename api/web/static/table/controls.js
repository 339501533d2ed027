// A fact of the table as a switch, a stepper or a list.

import { button, h } from "../dom.js";
import { spaced } from "../ui/formatting.js";
import { select } from "../ui/forms.js";

const FIRST_COUNT = 3;

function stepper({ label, value, least, most, unset }, set) {
  const step = (by) => () => set(value === null ? Math.max(least, FIRST_COUNT) : value + by < least ? null : value + by);
  const typed = ({ target }) => (target.value === "" && !unset ? (target.value = value) : set(target.value === "" ? null : Number(target.value)));
  return h(
    "div",
    { class: "fact" },
    h("span", {}, label),
    button("−", step(-1), { "aria-label": `${label}: less`, disabled: value === least && !unset }),
    h("input", { type: "number", inputmode: "numeric", min: least, max: most, value, placeholder: unset, "aria-label": label, onchange: typed }),
    button("+", step(1), { "aria-label": `${label}: more`, disabled: value === most }),
  );
}

function choice({ label, value, choices, unset }, set) {
  const list = select({ onchange: () => set(list.value || null) }, [...(unset ? [["", unset]] : []), ...choices.map((each) => [each, spaced(each)])]);
  list.value = value ?? "";
  return h("label", { class: "fact" }, h("span", {}, label), list);
}

/** `set` gets a fact's place in the list, and its new value. */
export function controls(facts, set) {
  const drawn = (type, draw) => facts.map((fact, index) => fact.type === type && draw(fact, (value) => set(index, value)));
  const toggle = ({ label, value }, setOne) => button(label, () => setOne(!value), { class: "chip", "aria-pressed": value });
  return h("div", { class: "stack tight" }, drawn("choice", choice), drawn("number", stepper), h("div", { class: "row" }, drawn("switch", toggle)));
}

/** The facts that are worth a glance: the first few, and any switch that is on. */
export const inBrief = (facts, count) =>
  facts
    .filter(({ type, value }, index) => (type === "switch" ? value : index < count))
    .map(({ label, type, value, unset }) => (type === "switch" ? label : `${label}: ${value === null ? unset : spaced(value)}`))
    .join(" · ");
