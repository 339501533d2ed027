// What has been said and ruled in a case, in order.

import { path } from "../api.js";
import { h } from "../dom.js";
import { withTableLinks } from "../ui/links.js";
import { ruleLink } from "../ui/links.js";
import { named, when } from "../ui/formatting.js";

const VERBS = { claim: "called a judge", statement: "stated", evidence: "added evidence", appeal: "appealed", ruling: "ruled" };
const HANDOVERS = { taking: "took the case", release: "released the case", referral: "referred the case to a head judge" };

function remark(game, { kind, name, at, text, on_appeal, rules, events, outcome }) {
  if (HANDOVERS[kind]) return h("li", {}, h("p", { class: "small muted" }, h("strong", {}, named(name)), ` ${HANDOVERS[kind]} · `, when(at)));
  // The outcome says whether play goes on.
  const effects = events?.filter(({ type }) => type !== "match_resumed").map((event) => h("li", {}, event.data.branch ? h("a", { href: path`/matches/${event.data.branch}` }, event.text) : event.text));
  return h(
    "li",
    { class: kind },
    h("p", { class: "small muted" }, h("strong", {}, named(name)), ` ${VERBS[kind]}${on_appeal ? " on the appeal" : ""} · `, when(at)),
    text === null ? h("p", { class: "small muted" }, "Only the players and judges may read the words.") : h("p", { class: "prose", dir: "auto" }, withTableLinks(text)),
    kind === "ruling" && [
      h("ul", { class: "ordered small" }, effects, h("li", { class: "strong" }, outcome)),
      rules.length > 0 && h("p", { class: "row small muted" }, "Under", rules.map((rule) => ruleLink(game, rule))),
    ],
  );
}

export function caseHistory({ game, statements, handovers, rulings }) {
  const remarks = [...statements, ...handovers, ...rulings].sort((a, b) => a.position - b.position);
  return h("ol", { class: "thread" }, remarks.map((each) => remark(game, each)));
}
