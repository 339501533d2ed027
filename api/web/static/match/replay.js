// What the page is looking at: a match, through one view, at one position. Everything else draws from this.

import { get, path, SignedOut } from "../api.js";
import { Film, PAGE } from "./film.js";

const isDecision = (event) => event.type === "decision_asked";
const STOPS = { decision: isDecision, turn: (event) => event.type === "turn_started" };

export class Replay {
  position = 0;
  /** In a match that is still going, whether the page keeps up with it, and where it last was. */
  following = false;
  since = 0;
  bookKeeping = false;
  playing = false;
  flips = 0;
  /** How many requests the server has left unanswered for too long, and the refusal that ended live updates. */
  overdue = 0;
  refusal = null;
  /** The viewer's notes and branches, and the match's review, once they have been fetched. */
  notes = null;
  variations = [];
  review = null;
  #playsOn = new URLSearchParams(location.search).has("play");
  #listeners = [];
  #due = false;
  #wanted = 0;
  #queue = Promise.resolve();

  constructor(id) {
    this.id = id;
    this.route = path`/v1/matches/${id}`;
  }

  /** Calls the listener after each change, and once to begin with. */
  watch(listener) {
    this.#listeners.push(listener);
    this.changed();
  }

  changed(changes = {}) {
    Object.assign(this, changes);
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      for (const listener of this.#listeners) listener();
    });
  }

  get names() {
    return this.view.seats.map((seat) => seat.name);
  }

  get board() {
    return this.bookKeeping ? this.film.boards[this.position] : this.film.outcome(this.position);
  }

  get ongoing() {
    return !this.view.result && !this.view.read_only && !this.isRecord;
  }

  /** A game that was played on paper is only looked at, unless its address asks to play on from it. */
  get isRecord() {
    return this.view.scripted && !this.view.branch && !this.#playsOn;
  }

  /** The seat whose knowledge is shown, 'public' or 'judge'. */
  get seenAs() {
    return this.film.as ?? this.views()[0];
  }

  get viewpoint() {
    const own = /^\d$/.test(this.seenAs) ? Number(this.seenAs) : (this.view.seat ?? 0);
    return (own + this.flips) % Math.max(1, this.board.seats.length);
  }

  /** The views to offer, the widest first. */
  views({ sees_everything, seat, seats } = this.view) {
    if (sees_everything) return ["judge", ...seats.map((each) => String(each.seat)), "public"];
    return seat === null ? ["public"] : [String(seat), "public"];
  }

  shows = (event) => this.bookKeeping || !event.minor;

  /** The latest event that the log shows. */
  get event() {
    return this.film.events[this.film.find(this.position, -1, this.shows) ?? 0];
  }

  /** Where play begins, after the shuffles or a scenario's placements. */
  get opening() {
    return this.view.branch?.begins ?? this.film.find(1, 1, isDecision) ?? this.film.end;
  }

  /** An event's step takes in the book-keeping that it causes, so that the figures on show are its outcome. */
  settled(position) {
    const next = this.film.find(position + 1, 1, (event) => this.shows(event) || event.type === "decision_made");
    return next ? next - 1 : this.film.end;
  }

  go(wanted) {
    this.#wanted = wanted;
    const position = Math.max(0, Math.min(wanted, this.film.end));
    this.changed({ position, following: this.ongoing && position === this.film.end });
  }

  step(unit, direction) {
    const from = unit === "event" && direction < 0 ? (this.event?.position ?? 0) : this.position;
    const found = this.film.find(from + direction, direction, STOPS[unit] ?? this.shows);
    if (found === null) this.go(direction < 0 ? 0 : this.film.end);
    else this.go(unit === "event" ? this.settled(found) : found);
  }

  /** Loads happen one at a time, so that the view and the film always agree. */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #filmOf(view, as, through = view.position) {
    const film = new Film(this.route, this.views(view).includes(as) ? as : null);
    await film.load(Math.min(through, view.position));
    return film;
  }

  /** A finished match is shown as soon as its film reaches the position. `loadRest` fetches the remainder. */
  #filmAround(position, as) {
    return this.#filmOf(this.view, as, this.ongoing ? Infinity : position + PAGE);
  }

  loadRest() {
    return this.#inTurn(async () => {
      if (this.film.end >= this.view.position) return;
      await this.film.load(this.view.position);
      this.go(Math.max(this.position, this.#wanted));
    });
  }

  #fetchView() {
    return get(this.route, {}, { urgent: true });
  }

  async open(at, as) {
    this.view = await this.#fetchView();
    this.film = await this.#filmAround(at ?? this.view.branch?.begins ?? 0, as);
    this.since = this.film.end;
    this.go(at ?? (this.ongoing && (!this.view.scripted || this.view.branch) ? this.film.end : this.opening));
  }

  async seeAs(as) {
    await this.#inTurn(async () => {
      const film = await this.#filmAround(this.position, as);
      while (film.end < this.position) await film.load(this.position);
      this.changed({ film, flips: 0 });
    });
    await this.loadRest();
  }

  /** Catches up with a command's reply, or else with the server. */
  refresh(reply) {
    return this.#inTurn(async () => {
      const view = reply ?? (await this.#fetchView());
      // To a player whose session has ended, the server shows what any visitor sees.
      if (view.seat === null && this.view.seat !== null) throw new SignedOut();
      const since = this.view.position;
      if (view.position <= since) return;
      let { film } = this;
      const sameSight = view.sees_everything === this.view.sees_everything && (view.seat === this.view.seat || view.sees_everything);
      if (sameSight) await film.load(view.position);
      // A wider or narrower sight, a rewind or a newcomer's name changes how earlier events read.
      const stale = !sameSight || film.find(since + 1, 1, (event) => ["rewound", "seat_taken"].includes(event.type));
      if (stale) film = await this.#filmOf(view, film.as);
      this.changed({ view, film, since, position: this.following ? film.end : this.position, following: this.following && !view.result });
    });
  }
}

/** Wraps `draw` to run only when one of the values that `read` lists has changed. */
export function whenChanged(read, draw) {
  let last = null;
  return () => {
    const values = read();
    if (last && values.every((value, n) => value === last[n])) return;
    last = values;
    draw(...values);
  };
}
