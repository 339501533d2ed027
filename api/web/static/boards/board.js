// Draws a board of any game. A layout only arranges what the server sent: it holds no rule.

import { focusedElement, h } from "../dom.js";
import { byKey, drawArrows } from "./arrows.js";
import { showCard } from "./details.js";
import * as bloodless from "./layouts/bloodless.js";
import * as finalBlast from "./layouts/final-blast.js";
import * as flameCommander from "./layouts/flame-commander.js";
import * as generic from "./layouts/generic.js";
import * as riftbound from "./layouts/riftbound.js";
import { patchDom } from "./patch-dom.js";
import { showDetailsOnHover } from "./hover-details.js";
import { Scene } from "./scene.js";

export { cardIndex } from "./lookups.js";

const LAYOUTS = { bloodless, "final-blast": finalBlast, "flame-commander": flameCommander, riftbound };

/**
 * Replaces the container's children, and keeps the focus. Gives the scene.
 *
 * names      the seats' names             cards      a `cardIndex`
 * previous   a board to compare against   viewpoint  the seat at the bottom
 * subjects   ids of cards to ring         label      the board's accessible name
 * lit        keys that can be chosen      chosen     keys that have been
 * onCard     by default shows the card    onTarget   takes a lit seat's or place's key
 * beside     a node for a seat's bar      openHands  seats whose hands keep their room when empty
 * event      the event that led to this board    departed   whether cards that have just left play still show
 */
export function drawBoard(container, board, options = {}) {
  const layout = LAYOUTS[board.game] ?? generic;
  const scene = new Scene(board, layout, { ...options, onCard: options.onCard ?? ((card) => showCard(scene, card)) });
  const focused = container.contains(document.activeElement) && focusedElement().dataset.key;
  const table = board.seats.length ? layout.draw(scene) : h("p", { class: "board-empty" }, "The game has not begun.");
  const attributes = { class: "board", role: "group", "aria-label": options.label ?? "The board", "data-game": board.game };
  const fresh = h("div", attributes, h("div", { class: "felt" }, table));
  const root = container.querySelector(":scope > .board:only-child") ?? fresh;
  if (root === fresh) container.replaceChildren(root);
  else patchDom(root, fresh);
  root.onclick = (event) => scene.click(event);
  showDetailsOnHover(root, scene);
  drawArrows(root, board.chain);
  if (focused) byKey(root, focused)?.focus({ preventScroll: true });
  return scene;
}

/** The places that a board's layout lets a player point at. */
export const placesOf = (board) => LAYOUTS[board.game]?.places?.(board) ?? [];

/** The verbs of options that only ready the means to pay, and are no play in themselves. */
export const incidentalVerbs = (game) => LAYOUTS[game]?.incidental ?? [];

/** Whether the game has state that is no number for a judge to correct, such as copies and tokens. */
export const hasTraits = (game) => LAYOUTS[game]?.hasTraits ?? false;

/** Picks out these keys on a drawn board, and no others. */
export function spotlight(container, keys) {
  for (const element of container.querySelectorAll(".spotlit")) element.classList.remove("spotlit");
  for (const key of keys) byKey(container, key)?.classList.add("spotlit");
}

/** What a player should know before they choose an option for a card in this zone, if anything. */
export const warningOf = (game, verb, zone) => LAYOUTS[game]?.warning?.(verb, zone) ?? null;

/** What a card's tile would show of it, in words: "unit · cost 4◆ · might 4". */
export function tileInWords(game, { name, stats }) {
  const { kind, cost, costName = "cost", figures = {} } = LAYOUTS[game]?.face?.(stats, { name }) ?? {};
  const given = Object.entries({ [costName]: cost, ...figures }).filter(([, value]) => value !== undefined);
  return [kind, ...given.map((entry) => entry.join(" "))].filter(Boolean).join(" · ");
}
