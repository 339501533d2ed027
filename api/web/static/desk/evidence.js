// Events, causes and verdicts, as the desk's pages show them.

import { h } from "../dom.js";
import { cardLink, citationLinks, replayAddress, ruleLink } from "../ui/links.js";
import { badge } from "../ui/loading.js";
import { printedFacts, sentence, titled } from "../ui/formatting.js";

const VERDICTS = { consistent: "Chain and chance", rules: "Rules", signer: "Signer", receipts: "Receipts" };
const STATUS_KINDS = { passed: "good", failed: "bad" };

export const verdicts = (verification, names = Object.keys(VERDICTS)) => [
  h(
    "dl",
    { class: "verdicts" },
    names.map((name) => {
      const { status, detail } = verification[name];
      return h("div", {}, h("dt", {}, VERDICTS[name], badge(titled(status), STATUS_KINDS[status])), h("dd", {}, sentence(detail)));
    }),
  ),
  verification.edition && h("p", { class: "small muted" }, `Played under ${verification.edition}.`),
  verification.scripted && h("p", { class: "notice warn" }, "This is a scenario: its chance was written, not drawn."),
];

/** How far today's rules agree with a match that another revision played. */
export function revisionNotice(match, comparison) {
  if (!comparison) return null;
  const { revision, differs_at: at, as_played, today } = comparison;
  const difference = at && ["Even with no reading changed, they would play ", h("a", { href: replayAddress(match, at) }, `event ${at}`), ` differently. As played: ${as_played} Today: ${today}`];
  return h("p", { class: "notice info" }, `This match was played under revision ${revision} of the rules, and is run here under today's. `, difference || "With no reading changed, they play it the same way.");
}

/** The events worth reading, and the one at `marked` in any case. */
export const eventList = (game, events, marked) =>
  h(
    "ol",
    { class: "happenings" },
    events
      .filter(({ minor, position }) => !minor || position === marked)
      .map((event) => h("li", { class: event.position === marked && "marked" }, h("span", {}, event.text), citationLinks(game, event))),
  );

const printedCard = (game, { name, stats, description, text }) =>
  h("li", {}, cardLink(game, name), " ", h("span", { class: "muted" }, printedFacts(stats)), h("p", {}, description || text));

/** The chain from the command to the event, then the cards as the match pinned them. */
export function explanation(game, { causes }) {
  const cards = new Map(causes.flatMap(({ printed }) => printed).map((card) => [card.name, card]));
  const steps = causes.toReversed().map(({ text, rule, rule_text, rule_number, rule_number_text, arithmetic }, index, chain) =>
    h(
      "li",
      {},
      h("p", {}, text),
      arithmetic.map((sum) => h("p", { class: "small strong" }, sum)),
      rule_number && rule_number !== chain[index - 1]?.rule_number && h("p", { class: "small muted" }, ruleLink(game, rule_number), " ", rule_number_text),
      rule !== chain[index - 1]?.rule && h("p", { class: "small muted" }, ruleLink(game, rule), " ", rule_text),
    ),
  );
  return [
    h("ol", { class: "thread" }, steps),
    cards.size > 0 && h("ul", { class: "pinned small" }, [...cards.values()].map((card) => printedCard(game, card))),
  ];
}
