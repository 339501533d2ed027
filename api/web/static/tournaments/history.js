import { path } from "../api.js";
import { h } from "../dom.js";
import { paged } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { joined, named, when } from "../ui/formatting.js";

const line = ({ entry, at, author_name, text }) =>
  h("div", { class: "entry" }, h("p", { class: "prose" }, text), h("p", { class: "entry-note" }, joined([`Entry ${entry}`, named(author_name), when(at)])));

export const historyOf = (tournament) => paged(path`/v1/tournaments/${tournament}/events`, { limit: 25 }, (items) => list(items, line), "Nothing has happened yet.");
