// What has been said and ruled in a case, in order.

import { h } from "../dom.js";
import { ruleLink } from "../ui/links.js";
import { named, when } from "../ui/words.js";

const VERBS = { claim: "called a judge", statement: "stated", appeal: "appealed", ruling: "ruled" };

function remark(game, { kind, name, at, text, on_appeal, rules, remedies, events }) {
  const effects = events?.map((event) => h("li", {}, event.text));
  return h(
    "li",
    { class: kind },
    h("p", { class: "small muted" }, h("strong", {}, named(name)), ` ${VERBS[kind]}${on_appeal ? " on the appeal" : ""} · `, when(at)),
    text === null ? h("p", { class: "small muted" }, "Only the players and judges may read the words.") : h("p", { class: "prose", dir: "auto" }, text),
    kind === "ruling" && [
      h("ul", { class: "ordered small" }, remedies.length ? effects : h("li", {}, "No remedy: play stands.")),
      rules.length > 0 && h("p", { class: "row small muted" }, "Under", rules.map((rule) => ruleLink(game, rule))),
    ],
  );
}

export function hearing({ game, statements, rulings }) {
  const remarks = [...statements, ...rulings].sort((a, b) => a.position - b.position);
  return h("ol", { class: "thread" }, remarks.map((each) => remark(game, each)));
}
