// The parts of a ruling: the clauses that it cites, and its remedies.

import { get, path } from "../api.js";
import { fill, h } from "../dom.js";
import { field } from "../ui/forms.js";
import { clausesOf } from "../ui/games.js";
import { remedyList } from "./remedy-list.js";

function citations({ game, why }, saved, onChange) {
  const known = h("datalist", { id: "clauses" });
  // Without the list, a clause can still be typed.
  clausesOf(game).then((clauses) => fill(known, clauses.map(({ id, text }) => h("option", { value: id }, text))), () => {});
  const [{ rule, rule_number }] = why.causes;
  const behind = [...why.numbered_rules, ...why.rules];
  const boxes = behind.map(({ id }) => h("input", { type: "checkbox", value: id, checked: (saved?.ticked ?? [rule, rule_number]).includes(id) }));
  const cite = ({ id, text }, index) =>
    h("label", { class: "check small" }, boxes[index], h("span", { class: "clamped" }, h("span", { class: "rule-id" }, id), " ", text));
  const others = h("input", { list: "clauses", autocomplete: "off", autocapitalize: "characters", value: saved?.others });
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  return {
    element: h("fieldset", { class: "stack tight", oninput: onChange }, h("legend", {}, "Clauses that it rests on"), behind.map(cite), field("Other clauses", others, "Their ids or rule numbers, with commas between."), known),
    read: () => [...new Set([...ticked(), ...others.value.split(/[\s,]+/).filter(Boolean)])],
    draft: () => ({ ticked: ticked(), others: others.value }),
  };
}

/** The judge's own branches of the match, if they have any. */
function branchChoices({ id }) {
  const element = h("fieldset", { class: "stack tight", hidden: true });
  const choice = (branch) => h("label", { class: "check small" }, h("input", { type: "checkbox", value: branch.id }), h("a", { href: path`/matches/${branch.id}` }, `From event ${branch.position}`));
  const offer = ({ items }) => (fill(element, h("legend", {}, "Branches that it cites"), items.map(choice)).hidden = !items.length);
  get(path`/v1/matches/${id}/branches`).then(offer, () => {});
  return { element, read: () => [...element.querySelectorAll("input:checked")].map((box) => box.value) };
}

/** The draft is kept under `key` for as long as the tab lives, so that a judge can look things up and come back. */
export function rulingForm(dispute, view, key) {
  const saved = JSON.parse(sessionStorage.getItem(key)) ?? { remedies: [] };
  const save = () => sessionStorage.setItem(key, JSON.stringify({ citations: cited.draft(), remedies: ordered.draft() }));
  const cited = citations(dispute, saved.citations, save);
  const ordered = remedyList(dispute, view, saved.remedies, save);
  const branches = branchChoices(view);
  queueMicrotask(() => cited.element.form?.addEventListener("reset", () => sessionStorage.removeItem(key)));
  return {
    parts: [cited.element, branches.element, ordered.parts],
    body: async (values) => ({ reason: values.reason, rules: cited.read(), branches: branches.read(), remedies: await ordered.read() }),
  };
}
