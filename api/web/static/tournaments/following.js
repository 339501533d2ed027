// A tournament that keeps itself up to date, and its clocks.

import { get, path } from "../api.js";
import { $, h } from "../dom.js";
import { complain } from "../ui/loading.js";

const SECONDS_BETWEEN = 4;

export class Followed {
  /** `draw` is called at first, and then whenever something has happened. */
  constructor(id, draw) {
    this.id = id;
    this.route = path`/v1/tournaments/${id}`;
    this.draw = draw;
    this.progress = null;
    // How far the server's clock is ahead of this device's.
    this.ahead = 0;
  }

  async refresh() {
    const progress = await get(`${this.route}/progress`, {}, { urgent: true });
    this.ahead = new Date(progress.now).getTime() - Date.now();
    if (this.progress && progress.entries <= this.progress.entries) return;
    this.progress = progress;
    this.draw().catch((error) => {
      // The next check then draws the page again.
      progress.entries -= 1;
      complain(error);
    });
  }

  /** A failed check says so on the page, since old pairings look just like new ones. */
  async follow() {
    const offline = $("#offline");
    const check = () => document.hidden || this.refresh().then(() => (offline.hidden = true), () => (offline.hidden = false));
    setInterval(() => this.tick(), 1000);
    document.addEventListener("visibilitychange", check);
    for (;;) {
      await check();
      await new Promise((resume) => setTimeout(resume, SECONDS_BETWEEN * 1000));
    }
  }

  /** After a write, which has succeeded whatever becomes of this. */
  written() {
    return this.refresh().catch(() => {});
  }

  tableRoute(round, table) {
    return `${this.route}/rounds/${round}/tables/${table}`;
  }

  timeLeft(endsAt) {
    const seconds = Math.ceil((new Date(endsAt).getTime() - this.ahead - Date.now()) / 1000);
    return seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time";
  }

  clock(endsAt) {
    return endsAt && h("span", { class: "round-clock", role: "timer", "aria-label": "Time left", "data-ends-at": endsAt }, this.timeLeft(endsAt));
  }

  tick() {
    for (const clock of document.querySelectorAll("[data-ends-at]")) clock.textContent = this.timeLeft(clock.getAttribute("data-ends-at"));
  }
}

export function roundName({ number, elimination, tables }) {
  if (!elimination) return `Round ${number}`;
  return { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" }[tables.length] ?? `Top ${2 * tables.length}`;
}

/** Each player with their table and opponent, in the order of their names. */
export const byName = (tables) =>
  tables
    .flatMap(({ table, names }) => names.map((name, seat) => ({ name, table: names.length > 1 ? table : "Bye", opponent: names[1 - seat] ?? "" })))
    .sort((one, other) => one.name.localeCompare(other.name));
