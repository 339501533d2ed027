import { address, all, path } from "../api.js";
import { $, h } from "../dom.js";
import { remember } from "../ui/forms.js";
import { cardsOf, clausesOf, gameOf } from "../ui/games.js";
import { parameter, ruleLink } from "../ui/links.js";
import { empty, paged } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { wordsOf } from "../ui/formatting.js";
import { answer, answerThatChanged, cardEntry, clauseEntry, differences, optionEntry, rulingEntry, rulingsRoute } from "./entries.js";
import { section } from "./answers.js";
import { onSearch, search } from "./search.js";

const game = $("#game").dataset.id;
const asked = { rule: parameter("rule"), card: parameter("card"), part: parameter("part") };

const chip = (route, filter, words) => h("a", { class: "chip", href: address(route, { game, ...filter }) }, words);
const isSame = (one, other) => wordsOf(one).join() === wordsOf(other).join();

const rulingsOf = (filter) => all(rulingsRoute(game), { ...filter, limit: 1000 });
const rulingsSection = (rulings) => section("Rulings, as replays", rulings, (ruling) => rulingEntry(game, ruling)) || empty("No ruling of the library is about this.");
const rulingsOn = async (filter) => rulingsSection(await rulingsOf(filter));

/** A numbered rule, under the rules that it is part of, and above its own parts. */
async function oneNumber(typed) {
  const [rule, ...parts] = await all(path`/v1/games/${game}/rules`, { q: typed, numbered: true });
  if (!rule) return empty(`This game has no rule ${typed}. Try the number without its last part, or search for its words.`);
  const steps = rule.id.split(".");
  const parents = steps.slice(1).map((_, index) => [" ", ruleLink(game, steps.slice(0, index + 1).join("."))]);
  return [
    answer(game, rule, parents.length > 0 && h("p", { class: "small muted" }, "Part of", parents), h("p", { class: "row" }, chip("/disputes", { rule: rule.id }, "Disputes on this rule"))),
    section("Its parts", parts, (part) => clauseEntry(game, part)),
    await rulingsOn({ rule: rule.id }),
  ];
}

async function oneClause(id) {
  if (/^\d/.test(id)) return oneNumber(id);
  const [clauses, { options }] = await Promise.all([clausesOf(game), gameOf(game)]);
  const clause = clauses.find((each) => isSame(each.id, id));
  if (!clause) return empty(`This game has no clause ${id}. Search for its words instead.`);
  const rulings = await rulingsOf({ q: clause.id, rule: clause.id });
  const disputes = h("p", { class: "row" }, chip("/disputes", { rule: clause.id }, "Disputes on this clause"));
  return [
    differences(clause, rulings).length ? answerThatChanged(game, clause, [], disputes) : answer(game, clause, disputes),
    section("Other readings", options.filter(({ rule }) => rule === clause.id), (option) => optionEntry(game, option)),
    rulingsSection(rulings),
  ];
}

async function oneCard(name) {
  const card = (await cardsOf(game)).find((each) => [each.name, ...each.aliases].some((known) => isSame(known, name)));
  if (!card) return empty(`The built-in set has no card named ${name}. A match that uses it shows its text in the replay.`);
  const links = [chip("/matches", { card: card.name }, "Matches with this card"), chip("/disputes", { card: card.name }, "Disputes on this card")];
  return [h("article", { class: "panel answer stack" }, cardEntry(game, card), h("p", { class: "row" }, links)), await rulingsOn({ card: card.name })];
}

const PARTS = {
  clauses: async () => list(await clausesOf(game), (clause) => clauseEntry(game, clause)),
  rulings: () => paged(rulingsRoute(game), {}, (items) => list(items, (ruling) => rulingEntry(game, ruling)), "The library is empty."),
  cards: () => paged(path`/v1/games/${game}/cards`, { playable: true }, (items) => list(items, (card) => cardEntry(game, card)), "No card is playable."),
  async options() {
    const { modes, options } = await gameOf(game);
    const mode = ({ id, about }) => h("div", { class: "finding" }, h("code", { class: "strong" }, id), h("p", {}, about));
    return [section("Modes", modes, mode), section("Readings", options, (option) => optionEntry(game, option))];
  },
};

onSearch((q) => {
  const part = q || asked.rule || asked.card ? null : Object.hasOwn(PARTS, asked.part) ? asked.part : "clauses";
  for (const tab of document.querySelectorAll("[data-part]")) tab.ariaCurrent = tab.getAttribute("data-part") === part ? "page" : null;
  remember(q ? { q } : asked);
  return q ? search([game], q) : part ? PARTS[part]() : asked.rule ? oneClause(asked.rule) : oneCard(asked.card);
});
