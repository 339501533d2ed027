// The filters that history and win rates share.

import { address } from "../api.js";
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
export function queryOf({ since, until, finished_since, finished_until, ...rest }) {
  const midnight = (day, later) => {
    const [year, month, date] = day.split("-").map(Number);
    return new Date(year, month - 1, date + later).toISOString();
  };
  const [from, to] = [(day) => day && midnight(day, 0), (day) => day && midnight(day, 1)];
  return { ...rest, since: from(since), until: to(until), finished_since: from(finished_since), finished_until: to(finished_until) };
}

/** For a card filter that names no known card. */
export function didYouMean(cards) {
  const asked = Object.fromEntries(new URLSearchParams(location.search));
  const link = (card) => h("a", { class: "chip", href: address(location.pathname, { ...asked, [asked.card ? "card" : "in_deck"]: card }) }, card);
  return h("div", { class: "empty stack tight" }, h("p", {}, cards.length ? "No card has that name. Did you mean:" : "No card has that name, or one like it."), h("p", { class: "row" }, cards.map(link)));
}

async function suggest(form) {
  const chosen = games.map(({ id }) => id).filter((id) => [id, ""].includes(form.elements.game.value));
  const gather = async (ask, pick) => [...new Set((await Promise.all(chosen.map(ask))).flatMap(pick))];
  const names = (items) => items.map(({ name }) => name);
  const modes = await gather(gameOf, (game) => game.modes.map(({ id }) => id));
  offer(form.elements.mode, [["", "Any"], ...modes.map((mode) => [mode, modeName(mode)])]);
  for (const [id, ask, pick] of [
    ["#events", gameOf, (game) => [...Object.keys(game.happenings), ...game.event_types]],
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
