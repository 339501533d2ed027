// Why an event happened: its rule, its sums, and each cause back to the command.

import { get } from "../api.js";
import { cardWords } from "../boards/details.js";
import { fill, h } from "../dom.js";
import { callJudgeButton } from "../play/judge-calls.js";

export const clause = (id, text) => h("p", { class: "clause" }, h("b", {}, id), " ", text);

function explanation(replay, { causes }) {
  const told = new Set();
  const once = (text) => !told.has(text) && Boolean(told.add(text));
  const details = (cause) => [
    cause.rule_number && once(cause.rule_number) && clause(cause.rule_number, cause.rule_number_text),
    once(cause.rule) && clause(cause.rule, cause.rule_text),
    cause.arithmetic.filter(once).map((sum) => h("p", { class: "sum" }, sum)),
    cause.printed.filter((card) => cardWords(card).length && once(card.name)).map((card) => h("p", { class: "muted" }, h("b", {}, card.name), ": ", cardWords(card).join(" "))),
  ];
  const earlier = (cause) =>
    h("li", {}, h("button", { type: "button", class: "cause", onclick: () => replay.go(replay.settled(cause.position)) }, `${cause.position}. ${cause.text}`), details(cause));
  const [event, ...rest] = causes;
  return [details(event), rest.length > 0 && [h("p", { class: "eyebrow" }, "Because"), h("ol", {}, rest.map(earlier))]];
}

export function whyPanel(replay, position, onLoad) {
  const element = h("div", { class: "why", role: "group", "aria-label": `Why event ${position} happened` }, h("p", { class: "muted" }, "Looking it up…"));
  get(`${replay.route}/events/${position}/why`, { as: replay.film.as })
    .then(
      (why) => fill(element, explanation(replay, why), callJudgeButton(replay, "Dispute this event", position)),
      (problem) => fill(element, h("p", { class: "notice bad" }, problem.message)),
    )
    .then(onLoad);
  return element;
}
