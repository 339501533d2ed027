// The table's scenario as text, with line numbers.

import { fill, h } from "../dom.js";
import { onSubmit } from "../ui/forms.js";

export function textTab(table, done) {
  const numbers = h("pre", { "aria-hidden": "true" });
  const box = h("textarea", { "aria-label": "Scenario", wrap: "off", spellcheck: "false", autocapitalize: "none", autocomplete: "off", oninput: number });
  let shown = null;

  function number() {
    box.rows = box.value.split("\n").length + 1;
    fill(numbers, Array.from({ length: box.rows - 1 }, (_, line) => line + 1).join("\n"));
  }

  const form = h("form", { class: "stack tight", hidden: true }, h("div", { class: "numbered" }, numbers, box), h("div", {}, h("button", { class: "primary" }, "Put it on the table")));
  onSubmit(form, () => table.open({ text: box.value }).then(done));
  table.watch(() => {
    if (!table.view || table.view.text === shown) return;
    box.value = shown = table.view.text;
    number();
  });

  function showLine(line) {
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  }

  return { form, showLine, isChanged: () => box.value !== shown };
}
