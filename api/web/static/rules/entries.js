// A clause, a ruling and a card, as the rules pages show them.

import { address, path } from "../api.js";
import { h } from "../dom.js";
import { gameName } from "../session.js";
import { cardLink, replayAddress, ruleLink } from "../ui/links.js";
import { badge } from "../ui/loading.js";
import { capital, joined, printedFacts, shown, spaced } from "../ui/formatting.js";

const under = (options) => Object.entries(options).map(([name, value]) => `${spaced(name)} ${spaced(shown(value))}`).join(", ");

const caveat = (title, text) => text && h("p", { class: "caveat" }, h("strong", {}, `${title} `), text);

const replayLink = (match, ...words) => h("a", { class: "replay", href: replayAddress(match) }, h("span", {}, words));

function variantLink({ match, title, options, superseded }, ruling) {
  const words = [under(options) && h("strong", {}, `With ${under(options)}`), title !== ruling.title && capital(title), superseded];
  return h("li", {}, replayLink(match, words.some(Boolean) ? joined(words, ": ") : "Played another way"));
}

const sideBySide = (today, earlier) =>
  h("div", { class: "editions" }, h("div", { class: "today" }, h("p", { class: "eyebrow" }, "Today's rules"), today), h("div", {}, h("p", { class: "eyebrow" }, "The FAQ"), earlier));

const playedUnder = ({ edition }) => edition && h("p", { class: "small muted" }, `Played under ${edition}.`);

function asWritten(ruling) {
  const stated = under(ruling.options);
  const variants = ruling.variants.filter(({ match }) => match !== ruling.today?.match);
  return [
    replayLink(ruling.match, ruling.title, stated && ` (with ${stated})`),
    caveat("Superseded.", ruling.superseded),
    variants.length > 0 && h("ul", { class: "variants" }, variants.map((variant) => variantLink(variant, ruling))),
  ];
}

/** A ruling's replay, and those of its variants. Where today's rules give another answer, that comes first. */
export function replays(ruling, more) {
  const written = [asWritten(ruling), more, playedUnder(ruling)];
  if (!ruling.today) return written;
  const about = h("p", { class: "small muted" }, `The same position as “${ruling.title}”.`);
  return sideBySide([replayLink(ruling.today.match, ruling.today.title), about], written);
}

export const rulingEntry = (game, ruling, showGame) =>
  h(
    "div",
    { class: "finding" },
    replays(ruling, ruling.answer && h("p", { class: "muted" }, ruling.answer)),
    h(
      "p",
      { class: "row small muted" },
      showGame && gameName(game),
      ruling.proves.map((rule) => ruleLink(game, rule)),
      h("a", { class: "edit", href: address("/table", { game, ruling: ruling.id }) }, "Open on the table"),
    ),
  );

export const optionEntry = (game, { name, about, rule, values, min, max, format, default: usual }) =>
  h(
    "div",
    { class: "finding" },
    h("p", { class: "row" }, h("code", { class: "strong" }, name), ruleLink(game, rule)),
    h("p", {}, about),
    h(
      "p",
      { class: "row" },
      (values ?? [usual]).map((value) => (value === usual ? badge(`${value ?? "none"} (default)`, "good") : badge(String(value)))),
      format === "date" && h("span", { class: "small muted" }, "a date such as 2026-10-23, or today"),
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

/** Of these rulings, those that show how today's rules differ from the clause. */
export const differences = (clause, rulings) => (clause.note ? rulings.filter(({ today, proves }) => today && proves[0] === clause.id) : []);

/** A clause of the FAQ that today's rules differ from. Its note says how, and so comes first. */
export const answerThatChanged = (game, clause, rulings, ...more) =>
  h(
    "article",
    { class: "panel answer stack" },
    h("p", { class: "row small muted" }, ruleLink(game, clause.id), gameName(game)),
    sideBySide(
      [h("p", { class: "answer-today" }, clause.note), rulings.map(({ today }) => replayLink(today.match, today.title))],
      [h("p", { class: "answer-text" }, clause.text), rulings.map(asWritten)],
    ),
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
