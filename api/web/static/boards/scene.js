// One drawing of one board: what the layouts ask about while they draw.

import { h } from "../dom.js";
import { LETTERS } from "../ui/formatting.js";
import { cardsOf, withDeparted } from "./lookups.js";

export class Scene {
  constructor(board, layout, options) {
    const { names = [], cards = new Map(), previous, viewpoint = 0, subjects = [], lit = [], chosen = [] } = options;
    this.layout = layout;
    this.names = names;
    this.cards = cards;
    this.options = options;
    this.previous = previous?.seats.length === board.seats.length && previous.game_number === board.game_number ? previous : board;
    this.board = options.departed ? withDeparted(board, this.previous, layout.inPlay ?? []) : board;
    this.near = this.board.seats[viewpoint] ?? this.board.seats[0];
    this.actions = new Map();
    this.subjects = new Set(subjects);
    this.lit = new Set(lit);
    this.chosen = new Set(chosen);
  }

  /** The other seats, in turn order after the near one. */
  get others() {
    const { seats } = this.board;
    return [...seats.slice(this.near.seat + 1), ...seats.slice(0, this.near.seat)];
  }

  name(seat) {
    const name = this.names[seat] ?? LETTERS[seat];
    return name === LETTERS[seat] ? `Seat ${name}` : name;
  }

  before(seat) {
    return seat ? this.previous.seats[seat.seat] : this.previous;
  }

  earlier(card) {
    return cardsOf(this.previous).get(card.id)?.card;
  }

  stats(card) {
    return this.cards.get(card.name)?.stats ?? {};
  }

  attachedTo(card) {
    return [...cardsOf(this.board).values()].map((found) => found.card).filter((other) => other.attached_to === card.id);
  }

  /** One listener serves all the buttons, since they outlive the scene that drew them. */
  click({ target }) {
    this.actions.get(target.closest("button")?.dataset.key)?.();
  }

  /** The attributes of anything that a play can point at. */
  target(key, ...classes) {
    const state = [this.lit.has(key) && "lit", this.chosen.has(key) && "chosen"];
    return { class: [...classes, ...state], "data-key": key };
  }

  /** A seat or a place is a button only while it can be chosen. */
  spot(key, name, label, ...children) {
    if (!this.lit.has(key)) return h("div", this.target(key, name), ...children);
    this.actions.set(key, () => this.options.onTarget(key));
    return h("button", { ...this.target(key, name), type: "button", "aria-label": `Choose ${label}` }, ...children);
  }
}
