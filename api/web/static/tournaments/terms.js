// A tournament's terms as form fields.

import { h } from "../dom.js";
import { field, select } from "../ui/forms.js";

const BEST_OF = [[1, "One game"], [3, "Best of 3"], [5, "Best of 5"]];
const LEVELS = [["casual", "Casual"], ["competitive", "Competitive"], ["professional", "Professional"]];
const CUTS = [[0, "None"], ...[2, 4, 8, 16, 32, 64].map((size) => [size, `Top ${size}`])];
const LISTS = [["none", "Not collected"], ["closed", "Closed"], ["open", "Open to all"]];
const NUMBERS = ["best_of", "rounds", "cut", "round_minutes"];

function choice(name, label, choices, chosen, hint) {
  const control = select({ name }, choices);
  control.value = String(chosen);
  return field(label, control, hint);
}

const tick = (name, words, checked) => h("label", { class: "check" }, h("input", { type: "checkbox", name, checked }), words);

const localTime = (at) => new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** Those that cannot change once a round is paired. */
export const fixedTerms = (terms) => [
  choice("best_of", "Matches", BEST_OF, terms.best_of),
  choice("level", "Enforcement", LEVELS, terms.level),
  choice("online", "Played", [[false, "On paper"], [true, "Here, online"]], terms.online),
];

/** `usual` holds the rounds and cut that suit the players so far. `lists` limits the choices of decklists. */
export const adjustableTerms = (terms, usual, lists = ["none", "closed", "open"]) => [
  field("Swiss rounds", h("input", { type: "number", name: "rounds", min: 1, max: 20, value: terms.rounds, placeholder: "The usual number" }), usual ? `Usual for these players: ${usual.rounds}.` : "3 for up to 8 players, 4 for 16, 5 for 32."),
  choice("cut", "Cut", CUTS, terms.cut, usual ? `Usual for these players: ${usual.cut ? `top ${usual.cut}` : "none"}.` : "Usually top 4 from 9 players, top 8 from 17."),
  field("Minutes a round", h("input", { type: "number", name: "round_minutes", min: 1, max: 20160, required: true, value: terms.round_minutes })),
  choice("decklists", "Decklists", LISTS.filter(([value]) => lists.includes(value)), terms.decklists),
  field("Lists due", h("input", { type: "datetime-local", name: "lists_due", value: terms.lists_due && localTime(terms.lists_due) })),
  tick("power_pairing", "Pair the last round by rank", terms.power_pairing),
];

export function termsOf({ as_of, lists_due, power_pairing, online, ...values }) {
  for (const name of NUMBERS.filter((each) => each in values)) values[name] = Number(values[name]);
  return { ...values, options: as_of && { as_of }, lists_due: lists_due && new Date(lists_due).toISOString(), power_pairing: Boolean(power_pairing), online: online && online === "true" };
}
