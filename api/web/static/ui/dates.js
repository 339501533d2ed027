// The control for an option that holds a date, or none.

import { h } from "../dom.js";
import { select } from "./forms.js";

const ON_A_DAY = "day";

/**
 * `choices` are the [value, words] to offer before "On a day…". `read()` gives the chosen value or the day, and ""
 * while that day is still to be filled in.
 */
export function dateControl(label, choices) {
  const day = h("input", { type: "date", "aria-label": `${label}: the day`, max: "9999-12-31" });
  const kind = select({ "aria-label": label, onchange: reveal }, [...choices, [ON_A_DAY, "On a day…"]]);

  function reveal() {
    day.hidden = day.disabled = kind.value !== ON_A_DAY;
    day.required = !day.hidden;
  }

  reveal();
  return {
    element: h("span", { class: "stack tight" }, kind, day),
    read: () => (kind.value === ON_A_DAY ? day.value : kind.value),
    show(value) {
      // Each digit of a year that is typed gives another day, and the field must be left alone meanwhile.
      if (document.activeElement === day) return;
      const isChoice = choices.some(([choice]) => choice === value);
      kind.value = isChoice ? value : ON_A_DAY;
      if (!isChoice) day.value = value;
      reveal();
    },
  };
}
