// Win rates with their intervals. Each figure leads to the matches behind it.

import { address, get, path } from "../api.js";
import { h } from "../dom.js";
import { cardLink, playerLink } from "../ui/links.js";
import { empty, paged } from "../ui/loading.js";
import { searchable } from "../ui/searchable.js";
import { table } from "../ui/tables.js";
import { counted, percent, tally } from "../ui/formatting.js";
import { didYouMean } from "./filters.js";

const THIN_BELOW = 30;
const MOST_IN_MATRIX = 16;
const NONE = "No finished game fits. Try another game, bots' games, or fewer filters.";

export const ratesRoute = (game, by) => path`/v1/stats/${game}/${by}`;

function figure(rate, filters, kind = "") {
  if (!rate) return h("span", { class: "muted" }, "–");
  const [size, low, high] = [rate.games ?? rate.matches, percent(rate.low), percent(rate.high)];
  const sample = counted(size, rate.games ? "game" : "match", rate.games ? "games" : "matches");
  const attributes = { class: ["interval", kind, size < THIN_BELOW && "thin"], href: address("/matches", { ...filters, status: "finished" }), title: `${low} to ${high}` };
  return h("a", attributes, h("b", {}, percent(rate.win_rate)), h("span", { class: "span", style: { "--low": low, "--high": high } }), h("span", { class: "visually-hidden" }, ` from ${low} to ${high}, in `), h("small", {}, sample));
}

/** Rates over matches: by deck, by a card of the deck, or by opponent. `values` are the filters as the form has them. */
export function winRates(game, by, query, values = query) {
  const subjects = {
    decks: ["Deck", ({ name }) => name],
    cards: ["Card", ({ name }) => cardLink(game, name)],
    opponents: ["Opponent", ({ player, name }) => playerLink(player, name)],
  };
  const narrowed = (row) => ({ decks: { deck: row.name }, cards: { in_deck: row.name }, opponents: { opponent: row.player } })[by];
  const columns = [
    subjects[by],
    ["W–L–D", (row) => tally({ ...row, losses: row.matches - row.wins - row.draws }), "number"],
    ["Win rate", (row) => figure(row, { ...values, game, ...narrowed(row) }, "wide"), "number"],
  ];
  return paged(ratesRoute(game, by), query, (rows) => table("Win rates", columns, rows), NONE);
}

function matrix(rates, filters) {
  const all = [...new Set(rates.map(({ name }) => name))];
  const [rows, columns] = [all, [...new Set([...all, ...rates.map(({ against }) => against)])]].map((names) => names.slice(0, MOST_IN_MATRIX));
  function cell(name, against) {
    const rate = rates.find((each) => each.name === name && each.against === against);
    return h("td", { class: rate && (rate.low > 0.5 ? "ahead" : rate.high < 0.5 && "behind") }, figure(rate, { ...filters, archetype: name, against }));
  }
  const head = h("tr", {}, h("th", { scope: "col" }, "Wins against"), columns.map((name) => h("th", { scope: "col" }, name)));
  const body = rows.map((name) => h("tr", {}, h("th", { scope: "row" }, name), columns.map((against) => cell(name, against))));
  return [
    h("div", { class: "table-wrap", role: "group", "aria-label": "Matchups", tabindex: 0 }, h("table", { class: "matrix" }, h("thead", {}, head), h("tbody", {}, body))),
    h("p", { class: "small muted" }, "A cell is coloured only if its whole interval lies on one side of a half.", all.length > MOST_IN_MATRIX && ` These are the ${MOST_IN_MATRIX} most played of ${all.length} archetypes. Filter by archetype to see another.`),
  ];
}

function draws(rates, filters) {
  const cards = new Map();
  for (const rate of rates) cards.set(rate.name, { ...cards.get(rate.name), label: rate.name, [rate.seen]: rate });
  const column = (heading, seen) => [heading, (card) => figure(card[seen], { ...filters, in_deck: card.label, seen }), "number"];
  const columns = [["Card", ({ label }) => cardLink(filters.game, label)], column("Opening", "opening"), column("Drawn", "drawn"), column("Not drawn", "not_drawn")];
  // Cards such as a legend are never drawn.
  return searchable([...cards.values()].filter(({ drawn }) => drawn), (found) => table("Win rates", columns, found));
}

const LISTS = {
  archetypes: ["Archetype", (name) => name, (archetype) => ({ archetype })],
  "going-first": ["Going", (name) => (name === "first" ? "First" : "Second or later"), (name) => ({ went_first: name === "first" })],
  mulligans: ["Cards exchanged", (name) => name, (mulligans) => ({ mulligans })],
};

export async function gameRates(game, show, query, values) {
  const { items, suggestions } = await get(ratesRoute(game, show), query);
  const filters = { ...values, game };
  if (!items.length) return suggestions ? didYouMean(suggestions) : empty(show === "mulligans" ? "No game with a mulligan fits. Not every card game has them." : NONE);
  if (!(show in LISTS)) return (show === "matchups" ? matrix : draws)(items, filters);
  const [heading, words, narrowed] = LISTS[show];
  return table("Win rates", [[heading, ({ name }) => words(name)], ["Win rate", (rate) => figure(rate, { ...filters, ...narrowed(rate.name) }, "wide"), "number"]], items);
}
