// A clause, a ruling and a card, as the rules pages show them.

import { address, path } from "../api.js";
import { h } from "../dom.js";
import { gameName } from "../session.js";
import { cardLink, replayAddress, ruleLink } from "../ui/links.js";
import { badge } from "../ui/states.js";
import { capital, joined, printedFacts, shown, spaced } from "../ui/words.js";

const under = (options) => Object.entries(options).map(([name, value]) => `${spaced(name)} ${spaced(shown(value))}`).join(", ");

const caveat = (title, text) => text && h("p", { class: "caveat" }, h("strong", {}, `${title} `), text);

const replayLink = (match, ...words) => h("a", { class: "replay", href: replayAddress(match) }, h("span", {}, words));

function variantLink({ match, title, options, superseded }, ruling) {
  const words = [under(options) && h("strong", {}, `With ${under(options)}`), title !== ruling.title && capital(title), superseded];
  return h("li", {}, replayLink(match, words.some(Boolean) ? joined(words, ": ") : "Played another way"));
}

/** A ruling's replay, and those of its variants. */
export function replays(ruling) {
  const stated = under(ruling.options);
  return [
    replayLink(ruling.match, ruling.title, stated && ` (with ${stated})`),
    caveat("Superseded.", ruling.superseded),
    ruling.variants.length > 0 && h("ul", { class: "variants" }, ruling.variants.map((variant) => variantLink(variant, ruling))),
  ];
}

export const rulingEntry = (game, ruling, showGame) =>
  h(
    "div",
    { class: "finding" },
    replays(ruling),
    ruling.answer && h("p", { class: "muted" }, ruling.answer),
    h(
      "p",
      { class: "row small muted" },
      showGame && gameName(game),
      ruling.proves.map((rule) => ruleLink(game, rule)),
      h("a", { class: "edit", href: address("/scenarios", { game, ruling: ruling.id }) }, "Edit a copy"),
    ),
  );

export const optionEntry = (game, { name, about, rule, values, min, max, default: usual }) =>
  h(
    "div",
    { class: "finding" },
    h("p", { class: "row" }, h("code", { class: "strong" }, name), ruleLink(game, rule)),
    h("p", {}, about),
    h(
      "p",
      { class: "row" },
      (values ?? [usual]).map((value) => (value === usual ? badge(`${value} (default)`, "good") : badge(String(value)))),
      !values && min !== undefined && h("span", { class: "small muted" }, `from ${min}${max === undefined ? "" : ` to ${max}`}`),
    ),
  );

const SOURCES = { ours: "Our reading", faq: "FAQ" };

const origin = ({ source }) => source !== "rulebook" && badge(SOURCES[source] ?? source);

/** A clause in full, with the rulings that show it. */
export const answer = (game, clause, ...more) =>
  h(
    "article",
    { class: "panel answer stack" },
    h("p", { class: "row small muted" }, ruleLink(game, clause.id), gameName(game), origin(clause)),
    h("p", { class: "answer-text" }, clause.text),
    caveat("Note.", clause.note),
    more,
  );

export const clauseEntry = (game, clause) =>
  h(
    "div",
    { class: "clause" },
    ruleLink(game, clause.id),
    h("div", {}, h("p", {}, clause.text, " ", clause.source === "ours" && origin(clause)), clause.note && h("p", { class: "small muted" }, clause.note)),
  );

export function cardEntry(game, { name, stats, description, text, playable }, showGame) {
  return h(
    "div",
    { class: "finding" },
    h("p", { class: "row" }, h("strong", {}, cardLink(game, name)), !playable && badge("Not playable here")),
    h("p", { class: "small muted" }, joined([showGame && gameName(game), printedFacts(stats)])),
    description && h("p", {}, description),
    text && h("p", { class: "small muted prose" }, text),
  );
}

export const rulingsRoute = (game) => path`/v1/games/${game}/rulings`;
