// Tables, and their export.

import { get } from "../api.js";
import { download, h } from "../dom.js";
import { complain } from "./loading.js";

/** Each column is [heading, cell of a row, class]. */
export function table(name, columns, rows) {
  const headings = columns.map(([heading, , kind]) => h("th", { scope: "col", class: kind }, heading));
  const body = rows.map((row) => h("tr", {}, columns.map(([, cell, kind]) => h("td", { class: kind }, cell(row)))));
  return h(
    "div",
    { class: "table-wrap", role: "group", "aria-label": name, tabindex: 0 },
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body)),
  );
}

export const list = (items, draw) => h("ul", { class: "list" }, items.map((item) => h("li", {}, draw(item))));

/** With a byte-order mark, without which Excel misreads accents. */
export const saveCsv = (name, text) => download(`${name}.csv`, `\ufeff${text}`, "text/csv");

/** Makes a button save the whole of a list. `asked` gives its route and query at the time. */
export function exportsCsv(button, name, asked) {
  button.addEventListener("click", async () => {
    button.disabled = true;
    try {
      saveCsv(name, await get(...asked(), { accept: "text/csv" }));
    } catch (error) {
      complain(error);
    }
    button.disabled = false;
  });
}
