// The filters that history and win rates share.

import { $, fill, h } from "../dom.js";
import { games } from "../session.js";
import { offer } from "../ui/forms.js";
import { cardsOf, decksOf, gameOf } from "../ui/games.js";
import { modeName } from "../ui/formatting.js";

/**
 * The form holds days of the visitor's own calendar, both ends included. The API takes instants.
 *
 * @param {Record<string, any>} values
 */
export function queryOf({ since, until, ...rest }) {
  const midnight = (day, later) => {
    const [year, month, date] = day.split("-").map(Number);
    return new Date(year, month - 1, date + later).toISOString();
  };
  return { ...rest, since: since && midnight(since, 0), until: until && midnight(until, 1) };
}

async function suggest(form) {
  const chosen = games.map(({ id }) => id).filter((id) => [id, ""].includes(form.elements.game.value));
  const gather = async (ask, pick) => [...new Set((await Promise.all(chosen.map(ask))).flatMap(pick))];
  const names = (items) => items.map(({ name }) => name);
  const modes = await gather(gameOf, (game) => game.modes.map(({ id }) => id));
  offer(form.elements.mode, [["", "Any"], ...modes.map((mode) => [mode, modeName(mode)])]);
  for (const [id, ask, pick] of [
    ["#events", gameOf, (game) => game.event_types],
    ["#decks", decksOf, names],
    ["#cards", cardsOf, names],
  ]) {
    fill($(id), (await gather(ask, pick)).map((value) => h("option", { value })));
  }
}

/** Offers the chosen game's modes, decks, cards and event types, once the visitor comes to those filters. */
export function suggestValues(form) {
  let suggested = null;

  function update() {
    if (suggested === form.elements.game.value) return;
    suggested = form.elements.game.value;
    // Suggestions are a convenience: if they fail to load, the list's own request says why.
    suggest(form).catch(() => (suggested = null));
  }

  for (const event of ["focusin", "pointerover"]) $("details", form).addEventListener(event, update);
  form.elements.game.addEventListener("change", () => (form.elements.mode.value = ""));
}
