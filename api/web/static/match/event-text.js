// An event's sentence, with its seats in their colours and its cards in bold.

import { cardsIn } from "../boards/lookups.js";
import { h } from "../dom.js";

const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A scenario's seats are single letters, which cannot be told from words. */
export function eventText(event, seats) {
  const names = [...seats, ...cardsIn(event).map((card) => card.name)].filter((name) => name?.length > 1).sort((a, b) => b.length - a.length);
  if (!names.length) return event.text;
  const pieces = event.text.split(new RegExp(`(?<!\\w)(${names.map(literally).join("|")})(?!\\w)`));
  return pieces.map((piece, n) => {
    if (n % 2 === 0) return piece;
    return seats.includes(piece) ? h("bdi", { class: "said-seat", "data-seat": seats.indexOf(piece) }, piece) : h("b", { class: "said-card" }, piece);
  });
}
