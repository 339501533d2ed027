// One search of clauses, rulings and cards, in one game or in all.

import { get, path } from "../api.js";
import { $, fill, h } from "../dom.js";
import { usualGame } from "../session.js";
import { clausesOf } from "../ui/games.js";
import { empty, load } from "../ui/loading.js";
import { counted, wordsOf } from "../ui/formatting.js";
import { answerParts, askGame, isEmpty, likeliestGame, section } from "./answers.js";
import { answer, answerThatChanged, cardEntry, clauseEntry, differences, replays, rulingEntry, rulingsRoute } from "./entries.js";
import { rankClauses } from "./ranking.js";

const [ANSWERS, MOST] = [3, 12];

/** The first of each game, then the second of each, and so on. */
const interleaved = (byGame) =>
  Object.entries(byGame)
    .flatMap(([game, items]) => items.map((item, place) => ({ game, item, place })))
    .sort((a, b) => a.place - b.place);

export async function search(games, q) {
  if (!wordsOf(q).length) return empty("Type a card's name, a word of a rule, a clause's id or a rule's number.");
  const byGame = async (ask) => Object.fromEntries(await Promise.all(games.map(async (game) => [game, await ask(game)])));
  const [clauses, rulings, cards, numbered] = await Promise.all([
    byGame(clausesOf),
    byGame(async (game) => (await get(rulingsRoute(game), { q, limit: MOST })).items),
    byGame(async (game) => (await get(path`/v1/games/${game}/cards`, { q, limit: MOST })).items),
    byGame(async (game) => (await get(path`/v1/games/${game}/rules`, { q, numbered: true, limit: MOST })).items),
  ]);
  const ranked = rankClauses(q, games.flatMap((game) => clauses[game].map((clause) => ({ game, clause }))), rulings);

  const linked = new Set();
  const answers = ranked.slice(0, ANSWERS).map(async ({ game, clause }) => {
    const matching = rulings[game].filter(({ proves }) => proves.includes(clause.id));
    const proving = clause.note || !matching.length ? (await get(rulingsRoute(game), { q: clause.id, rule: clause.id, limit: MOST })).items : [];
    const changed = differences(clause, proving).slice(0, 2);
    const showing = changed.length ? changed : (matching.length ? matching : proving).slice(0, 2);
    for (const { match } of showing) linked.add(match);
    if (changed.length) return answerThatChanged(game, clause, changed);
    return answer(game, clause, showing.map((ruling) => h("div", { class: "stack tight" }, replays(ruling))));
  });
  const best = await Promise.all(answers);
  const [otherRulings, foundCards] = [interleaved(rulings).filter(({ item }) => !linked.has(item.match)), interleaved(cards)];
  const exact = interleaved(numbered);
  // A rule that was asked for by its number is the answer.
  const named = exact.filter(({ item }) => wordsOf(q).slice(-wordsOf(item.id).length).join() === wordsOf(item.id).join());
  const count = ranked.length + otherRulings.length + foundCards.length + exact.length;
  fill($("#found"), counted(count, "result"));
  if (!count || q.endsWith("?")) {
    const game = await likeliestGame(games.toSorted((one, other) => Number(other === usualGame()) - Number(one === usualGame())), q);
    const found = await askGame(game, q);
    if (!isEmpty(found)) return [best[0], answerParts(game, q, found)];
  }
  if (!count) return empty(`Nothing fits “${q}”. Try fewer words, or a card's name alone.`);
  return [
    named.map(({ game, item }) => answer(game, item)),
    best,
    section("Rulings", otherRulings.slice(0, MOST), ({ game, item }) => rulingEntry(game, item, games.length > 1)),
    section("Cards", foundCards.slice(0, MOST), ({ game, item }) => cardEntry(game, item, games.length > 1)),
    section("Numbered rules", exact.filter((found) => !named.includes(found)), ({ game, item }) => clauseEntry(game, item)),
    section("More clauses", ranked.slice(ANSWERS, ANSWERS + MOST), ({ game, clause }) => clauseEntry(game, clause)),
  ];
}

/** Shows what `draw` gives for the search box's words: now, as they are typed, and on submit. */
export function onSearch(draw) {
  const form = $("#search");
  const box = form.elements.q;
  let timer;
  const show = () => (clearTimeout(timer), load($("#results"), () => draw(box.value.trim())));
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", () => (clearTimeout(timer), (timer = setTimeout(show, 200))));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // This puts a phone's keyboard away, which would cover the answer.
    if (matchMedia("(pointer: coarse)").matches) box.blur();
    show();
  });
  show();
}
