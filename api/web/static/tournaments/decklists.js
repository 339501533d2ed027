// Registering a decklist, and reading lists for a deck check.

import { get, path, post } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { h, toast } from "../dom.js";
import { draftBox, field } from "../ui/forms.js";
import { named, sentence, titled } from "../ui/formatting.js";
import { formSheet } from "../ui/actions.js";

/** With no `player`, it is the visitor's own. */
export function decklistSheet(followed, player) {
  const box = draftBox(`list ${followed.id} ${player ?? ""}`, { name: "decklist", rows: 12, required: true, spellcheck: "false", autocapitalize: "none" });
  formSheet("Register a decklist", field("Paste the list", box, `It is checked against this event's format: ${followed.progress.summary}.`), "Check and register", async ({ decklist }) => {
    await post(`${followed.route}/decklists`, { decklist, player });
    toast("The list is legal, and is registered.");
    await followed.written();
  });
}

function sections({ name, sections: parts }) {
  const size = (cards) => Object.values(cards).reduce((sum, count) => sum + count, 0);
  const part = ([section, cards]) => [
    h("h3", {}, `${titled(section)} (${size(cards)})`),
    Object.entries(cards).map(([card, count]) => h("label", { class: "check" }, h("input", { type: "checkbox" }), `${count} ${card}`)),
  ];
  return h("section", { class: "stack tight" }, h("h2", {}, named(name)), Object.entries(parts).map(part));
}

/** Each card has a box to tick as it is found. */
export async function showList(followed, players, title = "Decklist") {
  async function one(player) {
    try {
      return sections(await get(followed.route + path`/decklists/${player}`));
    } catch (error) {
      if (error.status !== 404) throw error;
      return h("p", { class: "notice warn" }, sentence(error.message));
    }
  }
  showDialog(title, ...(await Promise.all(players.map(one))));
}
