// The parts of a ruling: its reason, the clauses that it cites, and its remedies in order.

import { $, fill, h } from "../dom.js";
import { field } from "../ui/forms.js";
import { clausesOf } from "../ui/games.js";
import { REMEDY_NAMES, remediesFor } from "./remedies.js";

function citations({ game, why }) {
  const known = h("datalist", { id: "clauses" });
  // Without the list, a clause can still be typed.
  clausesOf(game).then((clauses) => fill(known, clauses.map(({ id, text }) => h("option", { value: id }, text))), () => {});
  const [{ rule, rule_number }] = why.causes;
  const behind = [...why.numbered_rules, ...why.rules];
  const boxes = behind.map(({ id }) => h("input", { type: "checkbox", value: id, checked: [rule, rule_number].includes(id) }));
  const cite = ({ id, text }, index) =>
    h("label", { class: "check small" }, boxes[index], h("span", { class: "clamped" }, h("span", { class: "rule-id" }, id), " ", text));
  const others = h("input", { list: "clauses", autocomplete: "off", autocapitalize: "characters" });
  return {
    element: h("fieldset", { class: "stack tight" }, h("legend", {}, "Clauses that it rests on"), behind.map(cite), field("Other clauses", others, "Their ids or rule numbers, with commas between."), known),
    read: () => [...new Set([...boxes.filter((box) => box.checked).map((box) => box.value), ...others.value.split(/[\s,]+/).filter(Boolean)])],
  };
}

function remedies(dispute, view) {
  const [offered, readers] = [remediesFor(dispute, view), new Map()];
  const rows = h("div", { class: "stack tight" });

  function add(type) {
    const { fields, read } = offered[type]({ add, has: (kind) => Boolean($(`[data-remedy="${kind}"]`, rows)) });
    const remove = h("button", { type: "button", class: "small quiet", "aria-label": `Remove: ${REMEDY_NAMES[type]}` }, "Remove");
    const row = h(
      "div",
      { class: "remedy stack tight", role: "group", "aria-label": REMEDY_NAMES[type], "data-remedy": type },
      h("div", { class: "row spread" }, h("strong", {}, REMEDY_NAMES[type]), remove),
      fields,
    );
    remove.addEventListener("click", () => (row.remove(), kinds.firstChild.focus()));
    readers.set(row, () => ({ type, ...read?.() }));
    // A rewind would undo whatever came before it.
    rows[type === "rewind" ? "prepend" : "append"](row);
    ($("select", row) ?? remove).focus();
  }

  const adder = (type) => h("button", { type: "button", class: "chip", onclick: () => add(type) }, `+ ${REMEDY_NAMES[type]}`);
  const kinds = h("div", { class: "row adders" }, Object.keys(offered).map(adder));
  const hint = h("p", { class: "small muted" }, "With none, everything stands as it is.");
  return {
    element: h("fieldset", { class: "stack tight" }, h("legend", {}, "Remedies"), hint, rows, kinds),
    read: () => [...rows.children].map((row) => readers.get(row)()),
  };
}

export function rulingForm(dispute, view, reason) {
  const [cited, ordered] = [citations(dispute), remedies(dispute, view)];
  return {
    parts: [reason, cited.element, ordered.element],
    body: (values) => ({ reason: values.reason, rules: cited.read(), remedies: ordered.read() }),
  };
}
