// Picking a sample deck, or pasting a list and seeing its problems.

import { path, post, Problem } from "../api.js";
import { fill, h } from "../dom.js";
import { field, select } from "../ui/forms.js";
import { problemNotice } from "../ui/loading.js";
import { counted, sentence, spaced, titled } from "../ui/formatting.js";

const PASTED = "";
const REST_BEFORE_CHECKING = 400;

const size = (cards) => Object.values(cards).reduce((sum, count) => sum + count, 0);

const contents = ({ sections, cards }) => h(
  "details",
  {},
  h("summary", { class: "small" }, `See its ${counted(size(cards), "card")}`),
  h("div", { class: "decklist" }, Object.entries(sections).filter(([, part]) => size(part)).map(([section, part]) =>
    [h("h3", { class: "eyebrow" }, titled(section)), Object.entries(part).map(([name, count]) => h("p", {}, `${count} ${name}`))])),
);

/** A sample deck, as a choice in a list. */
export const deckChoice = ({ name, legal_today }) => [name, legal_today ? name : `${name} (not legal today)`];

export const checkDeck = (game, decklist, terms) => post(path`/v1/games/${game}/deck-checks`, { decklist, ...terms });

export const listOf = (sample) => Object.values(sample.exports)[0];

function findings({ problems, notices, cards, section_sizes, edition }, isPasted) {
  const sizes = Object.entries(section_sizes).map(([section, count]) => `${spaced(section)} ${count}`);
  return [
    problems.length > 0 && problemNotice(new Problem({ status: 422, detail: "the deck is not legal", problems })),
    !problems.length && isPasted && h("p", { class: "notice good" }, `This deck of ${counted(size(cards), "card")} is legal.`),
    notices.map(({ message }) => h("p", { class: "notice info small" }, sentence(message))),
    isPasted && sizes.length > 1 && h("p", { class: "small muted" }, `Sections: ${sizes.join(", ")}.`),
    edition && h("p", { class: "small muted" }, `Under ${edition}.`),
  ];
}

/** `terms` gives the mode, options and card set to check against. */
export function deckPicker(game, decks, terms) {
  const picked = select({}, [...decks.map(deckChoice), [PASTED, "Paste a list of my own…"]]);
  const text = h("textarea", { rows: 9, spellcheck: "false", maxlength: 50_000, placeholder: Object.entries(decks[0]?.cards ?? {}).slice(0, 3).map(([name, count]) => `${count} ${name}\n`).join("") });
  const pasting = field("Decklist", text);
  const [verdict, listing] = [h("div", { class: "stack tight", role: "status" }), h("div", {})];
  const sample = () => decks.find((deck) => deck.name === picked.value);
  let [timer, latest] = [null, null];

  /** Shows the deck's problems, and says whether it has none. */
  async function check() {
    clearTimeout(timer);
    const decklist = sample() ? listOf(sample()) : text.value;
    const asked = (latest = checkDeck(game, decklist, terms()));
    const show = (...content) => asked === latest && fill(verdict, content);
    try {
      const found = await asked;
      show(findings(found, !sample()));
      return !found.problems.length;
    } catch (problem) {
      show(problemNotice(problem));
      return false;
    }
  }

  function changed() {
    clearTimeout(timer);
    [pasting.hidden, text.required, latest] = [Boolean(sample()), !sample(), null];
    fill(listing, sample() && contents(sample()));
    fill(verdict);
    if (sample() || text.value.trim()) timer = setTimeout(check, REST_BEFORE_CHECKING);
  }

  changed();
  return {
    element: h("div", { class: "stack tight", oninput: changed }, field("Your deck", picked), listing, pasting, verdict),
    recheck: changed,
    /** The deck as a seat names it. */
    async checked() {
      if (!(await check())) throw new Problem({ status: 422, detail: "this deck cannot be played here; mend the problems above, or pick another" });
      return sample() ? { deck: picked.value } : { decklist: text.value };
    },
  };
}
