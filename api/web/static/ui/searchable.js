// A list too long to read through, with a box that narrows it.

import { fill, h } from "../dom.js";
import { counted, wordsOf } from "./formatting.js";

const LONGEST_PLAIN = 24;
const MOST_SHOWN = 8;

/** `draw` gets the items whose `label` has a word that begins with each typed word. A short list is drawn whole. */
export function searchable(items, draw) {
  if (items.length <= LONGEST_PLAIN) return draw(items);
  const [results, count] = [h("div", {}), h("p", { class: "hint", role: "status" })];
  const box = h("input", { type: "search", "aria-label": "Search by name", placeholder: "Type a few letters", autocomplete: "off", oninput: show });

  function show() {
    const typed = wordsOf(box.value);
    const found = items.filter(({ label }) => typed.every((start) => wordsOf(label).some((word) => word.startsWith(start))));
    const all = h("button", { type: "button", class: "small", onclick: () => fill(results, draw(found)) }, "Show all");
    fill(count, found.length ? `${counted(found.length, "choice")}.` : "No choice has that name.");
    fill(results, draw(found.slice(0, MOST_SHOWN)), found.length > MOST_SHOWN && all);
  }

  show();
  return h("div", { class: "stack tight" }, box, count, results);
}
