// The terms of a new match, as form fields.

import { h } from "../dom.js";
import { dateControl } from "../ui/dates.js";
import { field, select } from "../ui/forms.js";
import { modeName, optionName, optionValue } from "../ui/formatting.js";

const CLOCKS = [["", "None"], ["300+3", "5 min + 3 s"], ["900+5", "15 min + 5 s"], ["1800+10", "30 min + 10 s"], ["259200+3600", "3 days + 1 hour"]];
const VISIBILITY = [["public", "Public: anyone may watch"], ["open", "Open: all cards shown after"], ["private", "Private: seats and judges"]];

/** A reading's field, and a function that gives its value if the player has changed it. */
function reading({ name, about, rule, default: usual, values, min, max, format }, followsDate) {
  const hint = `${about} ${rule}`;
  const unchanged = followsDate ? "As the date has it" : `Default (${optionValue(usual)})`;
  if (format === "date") {
    const choices = name === "as_of" ? [["today", "Today"], ["none", "No date: the FAQ's readings"]] : [["", unchanged], ["none", "None"]];
    const control = dateControl(optionName(name), choices);
    // Until a day is filled in, a deck is checked as it was at first.
    const value = () => control.read() || choices[0][0];
    return { element: field(optionName(name), control.element, hint), entries: () => (value() ? [[name, value()]] : []) };
  }
  const control = values
    ? select({}, [["", unchanged], ...values.map((value, n) => [n, optionValue(value)])])
    : h("input", { type: "number", min, max, placeholder: unchanged });
  const value = () => (values ? values[control.value] : control.valueAsNumber);
  return { element: field(optionName(name), control, hint), entries: () => (control.value === "" ? [] : [[name, value()]]) };
}

/** Whether a game's rules depend on the date. Its forms then start on today's. */
const isDated = (game) => game.options.some(({ name }) => name === "as_of");

export function termsFields(game) {
  const mode = select({}, game.modes.map(({ id, about }) => [id, `${modeName(id)}: ${about}`]));
  const bestOf = select({}, [["", "The usual number"], ...[1, 3, 5].map((games) => [games, `Best of ${games}`])]);
  const [clock, visibility] = [select({}, CLOCKS), select({}, VISIBILITY)];
  const rated = h("input", { type: "checkbox", checked: true });
  const readings = game.options.map((option) => reading(option, isDated(game)));
  const advanced = h("details", {}, h("summary", {}, "Advanced: other readings of the rules"), h("div", { class: "fields roomy readings" }, readings.map((each) => each.element)));
  // The browser cannot point to a field that is folded away.
  advanced.addEventListener("invalid", () => (advanced.open = true), true);
  return {
    /** Calls `then` whenever a term that bears on decks changes. */
    watch(then) {
      for (const control of [mode, advanced]) control.addEventListener("change", then);
    },
    mode: game.modes.length > 1 && field("Mode", mode),
    more: [
      h("div", { class: "fields roomy" }, field("Clock", clock), field("Games", bestOf), field("Who may watch", visibility)),
      h("label", { class: "check" }, rated, "Rated, unless a bot plays"),
      advanced,
    ],
    forDecks: () => ({ mode: mode.value, options: Object.fromEntries(readings.flatMap((each) => each.entries())) }),
    read() {
      const [seconds, increment] = clock.value.split("+").map(Number);
      return { game: game.id, ...this.forDecks(), best_of: Number(bestOf.value) || null, clock: seconds ? { seconds, increment } : null, visibility: visibility.value, rated: rated.checked };
    },
  };
}
