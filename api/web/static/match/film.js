// Every event and every board of a match, as one viewer knows them. Boards share what an event left alone.

import { get } from "../api.js";

export const PAGE = 500;

function edited(node, path, change) {
  const [key, ...rest] = path;
  if (key === undefined) return change(node);
  const value = edited(node[key], rest, change);
  return Array.isArray(node) ? node.with(key, value) : { ...node, [key]: value };
}

function boardAfter(board, { puts, splices }) {
  for (const { path, value } of puts) board = edited(board, path, () => value);
  for (const { path, start, remove, insert } of splices) board = edited(board, path, (list) => list.toSpliced(start, remove, ...insert));
  return board;
}

export class Film {
  /** Both are indexed by position. There is no event 0. */
  boards = [];
  events = [null];

  constructor(route, as) {
    this.route = route;
    this.as = as;
  }

  get end() {
    return this.events.length - 1;
  }

  async load(through) {
    while (this.end < through) {
      const page = await get(`${this.route}/film`, { as: this.as, after: this.end, limit: Math.min(PAGE, through - this.end) }, { urgent: true });
      if (!page.shots.length) return;
      this.boards[this.end] = page.board;
      for (const shot of page.shots) {
        this.boards.push(boardAfter(this.boards.at(-1), shot));
        this.events.push(shot);
      }
    }
  }

  /** The nearest position from `from`, going by `direction`, whose event passes the test. */
  find(from, direction, test) {
    for (let at = from; at >= 1 && at <= this.end; at += direction) if (test(this.events[at])) return at;
    return null;
  }

  /** The board after an event, with the figures that it changed, which are recorded just after it. */
  outcome(position) {
    while (this.events[position + 1]?.type === "figures_changed") position += 1;
    return this.boards[position];
  }

  ofType(type) {
    return this.events.filter((event) => event?.type === type);
  }
}
