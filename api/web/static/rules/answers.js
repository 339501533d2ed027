// The answer to a question in words.

import { address, get, path } from "../api.js";
import { h } from "../dom.js";
import { narrowestLink } from "../ui/links.js";
import { badge } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { cardEntry, clauseEntry, rulingEntry } from "./entries.js";

const OPEN_LINES = 3;

export const section = (title, items, draw) => items.length > 0 && h("section", { class: "stack tight" }, h("h2", {}, title), list(items, draw));

export const askGame = (game, q, lines = true) => get(path`/v1/games/${game}/answers`, { q, lines });

export const isEmpty = ({ cards, rulings, rules }) => !cards.length && !rulings.length && !rules.length;

function line(game, { title, sentences, outcome, legal, assumed, question, edition, address: table }) {
  const [page, code] = table.split("#");
  return h(
    "article",
    { class: "panel line stack tight" },
    h("h3", {}, title, !legal && [" ", badge("Not allowed", "bad")]),
    sentences.length ? sentences.map((each) => h("p", {}, each.text, " ", narrowestLink(game, each))) : h("p", {}, outcome),
    question && h("p", { class: "notice warn small" }, `Play is not over. ${question}`),
    h("details", { class: "small muted" }, h("summary", {}, "What was assumed"), h("p", {}, assumed.join(" "), edition && ` Played under ${edition}.`)),
    h("p", { class: "row" }, h("a", { class: "button small", href: `${page}?replay#${code}` }, "Replay"), h("a", { class: "button small", href: table }, "Change it on the table")),
  );
}

function choice(game, q, { said, names, taken }) {
  const link = (name) => h("a", { class: "chip", href: address("/ask", { game, q: q.replace(said, name) }) }, name);
  const words = taken ? `“${said}” is taken as ${taken}. Or:` : `“${said}” is taken as an ordinary word. Or the card:`;
  return h("p", { class: "row small" }, words, names.filter((name) => name !== taken).map(link));
}

export function answerParts(game, q, { cards, named, choices, rulings, rules, lines }) {
  const [first, rest] = [lines.slice(0, OPEN_LINES), lines.slice(OPEN_LINES)];
  return [
    choices.map((each) => choice(game, q, each)),
    named.length > 3 && h("p", { class: "notice info small" }, "Only the first three cards are played out. The table takes more."),
    lines.length > 0 && h(
      "section",
      { class: "stack tight" },
      h("h2", {}, "Played out by the engine"),
      first.map((each) => line(game, each)),
      rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), h("div", { class: "stack tight" }, rest.map((each) => line(game, each)))),
    ),
    section("Rulings", rulings, (ruling) => rulingEntry(game, ruling)),
    section("Rules", rules, (clause) => clauseEntry(game, clause)),
    section("Cards", cards, (card) => cardEntry(game, card)),
  ];
}

/** Of these games, the one whose cards the question names, and else the first that has anything to say. */
export async function likeliestGame(games, q) {
  const found = await Promise.all(games.map((game) => askGame(game, q, false)));
  const worth = (answer) => 2 * answer.named.length + (isEmpty(answer) ? 0 : 1);
  return games[found.map(worth).indexOf(Math.max(...found.map(worth)))];
}
