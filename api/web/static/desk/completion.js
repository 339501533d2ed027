// Completes card names in a text box.

import { fill, h } from "../dom.js";
import { wordsOf } from "../ui/formatting.js";

const MOST = 6;

/** The longest run of words before the caret that begins some names, or else begins a later word of theirs. */
function completionsOf(line, names) {
  const keyed = names.map((name) => [name, ` ${wordsOf(name).join(" ")}`]);
  for (const { index } of [...line.matchAll(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu)].slice(-6)) {
    const typed = line.slice(index);
    const key = ` ${wordsOf(typed).join(" ")}`;
    if (/[:[\]{}]|[\s,]$/.test(typed) || key.length < 3) continue;
    const found = [...keyed.filter(([, name]) => name.startsWith(key)), ...keyed.filter(([, name]) => name.indexOf(key) > 0)];
    if (found.length) return { typed, found: [...new Set(found.map(([name]) => name))].filter((name) => name !== typed).slice(0, MOST) };
  }
  return { found: [] };
}

/** Shows the names that fit as buttons in `bar`. Tab takes the first; Escape puts them away, and frees Tab. */
export function completeNames(box, bar, names) {
  function take(name, line, typed) {
    // Inside brackets a comma would split the name, and the reader finds it without.
    const written = /[[{]/.test(line) || name.includes(":") ? name.replace(/[,:]/g, "") : name;
    box.setRangeText(written, box.selectionStart - typed.length, box.selectionStart, "end");
    box.focus();
    box.dispatchEvent(new Event("input"));
    fill(bar);
  }

  box.addEventListener("input", () => {
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
    const { typed, found } = completionsOf(line, names());
    fill(bar, found.map((name) => h("button", { type: "button", class: "chip", onclick: () => take(name, line, typed) }, name)));
  });
  box.addEventListener("pointerdown", () => fill(bar));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !event.shiftKey && bar.firstChild) {
      event.preventDefault();
      bar.firstChild.click();
    } else if (/^(Escape|Arrow|Home|End|Page)/.test(event.key)) fill(bar);
  });
}
