// Narrows the server's options down to a choice as the player points at cards, seats and places.

import { incidentalVerbs, placesOf } from "../boards/board.js";
import { cardKey, cardsOf, placeKey, targetKey } from "../boards/lookups.js";
import { whenChanged } from "../match/replay.js";
import { complain } from "../ui/loading.js";
import { command } from "./commands.js";

export class Choice {
  /** The keys pointed at so far; or, where several options are wanted, the options ticked, in order. */
  pointed = [];
  ticked = [];
  sending = false;

  constructor(replay) {
    this.replay = replay;
    replay.watch(whenChanged(() => [replay.view.decision?.id], () => Object.assign(this, { pointed: [], ticked: [] })));
  }

  /** The player's own pending decision. */
  get pending() {
    const { status, decision, seat } = this.replay.view;
    return status === "live" && decision?.seat === seat && decision.options ? decision : null;
  }

  /** That decision, while the board on show is the one that it is about. */
  get decision() {
    return this.replay.following ? this.pending : null;
  }

  get several() {
    return this.decision.min !== 1 || this.decision.max !== 1;
  }

  /** A decision's options, less such as tapping a rune. */
  plays({ options } = this.decision) {
    return options.filter((option) => !incidentalVerbs(this.replay.view.game).includes(option.verb));
  }

  stamp = () => [this.decision?.id, this.sending, ...this.chosen, ...this.ticked.map((option) => option.id)].join();

  /** What can be pointed at for an option, in order: its card comes first. */
  keys(option) {
    const { board } = this.replay;
    const cards = cardsOf(board);
    const named = [option.card, ...(option.targets ?? [])].filter(Boolean);
    const onBoard = named.filter((target) => cards.has(target.id));
    // A seat or a place that is named beside a targeted card only says where that card is.
    if (option.targets?.some((target) => target.id !== undefined)) return onBoard.map(targetKey);
    const from = cards.get(option.card?.id)?.card.place;
    const isSpot = ({ name, seat }) => seat !== undefined || (onBoard.length > 0 && name !== from && placesOf(board).includes(name));
    return [...onBoard, ...(option.targets ?? []).filter(isSpot)].map(targetKey);
  }

  get candidates() {
    return this.decision.options.filter((option) => this.pointed.every((key, n) => this.keys(option)[n] === key));
  }

  /** Whether what has been pointed at is the whole of one option, and of no other. */
  get complete() {
    const [only, ...others] = this.candidates;
    return !others.length && this.keys(only).length === this.pointed.length;
  }

  get chosen() {
    return this.decision ? [...this.pointed, ...this.ticked.flatMap((option) => this.keys(option).slice(0, 1))] : [];
  }

  get lit() {
    return this.decision && !this.sending ? this.candidates.map((option) => this.keys(option)[this.pointed.length]).filter(Boolean) : [];
  }

  #update(changes) {
    Object.assign(this, changes);
    this.replay.changed();
  }

  clear() {
    this.#update({ pointed: [], ticked: [] });
  }

  tick(option) {
    const others = this.ticked.filter((each) => each.id !== option.id);
    // At the limit, the newest tick takes the place of the last.
    this.#update({ ticked: others.length < this.ticked.length ? others : [...others.slice(0, this.decision.max - 1), option] });
  }

  /** A first click only selects, so that nothing is played by a slip. A click on its last target, or on it again, plays it. */
  point(key) {
    if (this.several) {
      this.tick(this.decision.options.find((option) => this.keys(option)[0] === key));
      return;
    }
    this.#update({ pointed: [...this.pointed, key] });
    if (this.pointed.length > 1 && this.complete) this.send(this.candidates);
  }

  /** Says whether the click was part of choosing. */
  pointAtCard(card) {
    if (!this.decision || this.sending) return false;
    const key = cardKey(card.id);
    const next = [key, card.seat === this.replay.view.seat && placeKey(card.place)].find((each) => this.lit.includes(each));
    const startsOne = this.decision.options.some((option) => this.keys(option)[0] === key);
    if (next) this.point(next);
    else if (this.pointed.at(-1) === key && this.complete) this.send(this.candidates);
    else if (this.pointed.includes(key)) this.#update({ pointed: this.pointed.slice(0, this.pointed.indexOf(key)) });
    else if (startsOne) this.#update({ pointed: [key] });
    else return false;
    return true;
  }

  pass() {
    const pass = this.decision?.options.find((option) => option.verb === "pass");
    if (pass) this.send([pass]);
  }

  /** After an `unasked` pass, the board goes on highlighting all that the player has not yet looked at. */
  async send(options, { unasked = false } = {}) {
    if (this.sending) return;
    const { since } = this.replay;
    this.#update({ sending: true });
    try {
      await command(this.replay, { type: "choose", decision: this.pending.id, options: options.map((option) => option.id) });
    } catch (problem) {
      complain(problem);
    }
    if (unasked) this.replay.changed({ since });
    this.#update({ sending: false, pointed: [], ticked: [] });
  }
}
