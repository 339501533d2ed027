// The terms of a new match, as form fields.

import { h } from "../dom.js";
import { field, select } from "../ui/forms.js";
import { titled } from "../ui/words.js";

const CLOCKS = [["", "None"], ["300+3", "5 min + 3 s"], ["900+5", "15 min + 5 s"], ["1800+10", "30 min + 10 s"], ["259200+3600", "3 days + 1 hour"]];
const VISIBILITY = [["public", "Public: anyone may watch"], ["open", "Open: all cards shown after"], ["private", "Private: seats and judges"]];

/** A reading's field, and a function that gives its value if the player has changed it. */
function reading({ name, about, rule, default: usual, values, min, max }) {
  const choices = values ?? (typeof usual === "boolean" ? [true, false] : null);
  const control = choices
    ? select({}, [["", `Default (${usual})`], ...choices.map((value, n) => [n, String(value)])])
    : h("input", { type: typeof usual === "number" || min !== undefined ? "number" : "text", min, max, placeholder: `Default (${usual})` });
  const value = () => (choices ? choices[control.value] : control.type === "number" ? control.valueAsNumber : control.value);
  return { element: field(titled(name), control, `${about} ${rule}`), entries: () => (control.value === "" ? [] : [[name, value()]]) };
}

export function termsFields(game) {
  const mode = select({}, game.modes.map(({ id, about }) => [id, `${titled(id)}: ${about}`]));
  const bestOf = select({}, [["", "The mode's own"], ...[1, 3, 5].map((games) => [games, `Best of ${games}`])]);
  const [clock, visibility] = [select({}, CLOCKS), select({}, VISIBILITY)];
  const rated = h("input", { type: "checkbox", checked: true });
  const readings = game.options.map(reading);
  return {
    mode: game.modes.length > 1 && field("Mode", mode),
    more: [
      h("div", { class: "fields roomy" }, field("Clock", clock), field("Games", bestOf), field("Who may watch", visibility)),
      h("label", { class: "check" }, rated, "Rated, unless a bot plays"),
      h("details", {}, h("summary", {}, "Readings of the rules"), h("div", { class: "fields roomy readings" }, readings.map((each) => each.element))),
    ],
    forDecks: () => ({ mode: mode.value, options: Object.fromEntries(readings.flatMap((each) => each.entries())) }),
    read() {
      const [seconds, increment] = clock.value.split("+").map(Number);
      return { game: game.id, ...this.forDecks(), best_of: Number(bestOf.value) || null, clock: seconds ? { seconds, increment } : null, visibility: visibility.value, rated: rated.checked };
    },
  };
}
