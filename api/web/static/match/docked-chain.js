// A phone shows only part of the board, so the docked controls also say what is next to resolve.

import { seatBadge } from "../boards/parts.js";
import { fill, h } from "../dom.js";
import { whenChanged } from "./replay.js";

function linkInWords({ text, card, targets }) {
  const words = card && !text.startsWith(card.name) ? `${card.name} ${text}` : text;
  return targets.length ? `${words} → ${targets.map((target) => target.name).join(", ")}` : words;
}

export function dockedChain(replay) {
  // A screen reader has the board's own list.
  const element = h("p", { class: "docked-chain", "aria-hidden": "true" });
  replay.watch(whenChanged(() => [replay.board.chain], (chain) => {
    const next = chain.at(-1);
    element.hidden = !next;
    fill(element, next && [h("b", {}, `Chain ${chain.length}`), seatBadge(next.seat), h("span", {}, linkInWords(next))]);
  }));
  return element;
}
