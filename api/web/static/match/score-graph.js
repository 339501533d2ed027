// The score over the whole match, with its turns, disputes and undone stretches. It is also the scrubber.

import { fill, h, svg } from "../dom.js";
import { LETTERS, titled } from "../ui/formatting.js";
import { whenChanged } from "./replay.js";

// As a share of the graph's width.
const TURN_LABEL_ROOM = 0.08;

/** One line for each different history: teammates share a score, and in some games everybody does. */
function lines(film, seats) {
  const found = new Map();
  for (const { seat } of seats) {
    const scores = film.boards.map((board) => (board.turn ? board.seats[seat].score : null));
    const line = found.get(scores.join()) ?? { scores, seats: [] };
    found.set(scores.join(), { scores, seats: [...line.seats, seat] });
  }
  return [...found.values()];
}

function outline(scores, y) {
  const moves = scores.map((score, at) => {
    const before = scores[at - 1] ?? null;
    if (score === before) return "";
    return before === null ? `M${at} ${y(score)}` : `H${at}${score === null ? "" : `V${y(score)}`}`;
  });
  return moves.join("") + (scores.at(-1) === null ? "" : `H${scores.length - 1}`);
}

function plot(film, series) {
  const scores = [...new Set(series.flatMap((line) => line.scores))].filter((score) => score !== null);
  const [low, high] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const y = (score) => (92 - ((score - low) / (high - low)) * 82).toFixed(1);
  const turns = film.ofType("turn_started");
  const band = (from, to, attributes) => svg("rect", { x: from, width: to - from, y: 0, height: 100, ...attributes });
  const at = (position) => ({ left: `${(100 * position) / film.end}%` });
  const room = film.end * TURN_LABEL_ROOM;
  const labelled = turns.reduce((kept, turn) => (turn.position - (kept.at(-1)?.position ?? -room) >= room && film.end - turn.position > room / 2 ? [...kept, turn] : kept), []);
  return [
    svg(
      "svg",
      { viewBox: `0 0 ${film.end} 100`, preserveAspectRatio: "none" },
      turns.map((turn, n) => band(turn.position, turns[n + 1]?.position ?? film.end, { class: "turn-band", "data-seat": turn.data.seat })),
      series.map((line) => svg("path", { d: outline(line.scores, y), "data-seat": series.length > 1 ? line.seats[0] : null })),
    ),
    film.ofType("rewound").map(({ position, data }) => h("span", { class: "undone-band", style: { ...at(data.to), width: at(position - data.to).left } })),
    labelled.map((turn) => h("span", { class: "turn-label", style: at(turn.position) }, `T${turn.data.turn}`)),
    film.ofType("dispute_opened").map(({ data }) => h("span", { class: "dispute-flag", style: at(data.position) })),
  ];
}

function legend(replay, series) {
  const entry = ({ scores, seats }) =>
    h("span", { class: "key", "data-seat": series.length > 1 ? seats[0] : null }, series.length > 1 && seats.map((seat) => LETTERS[seat]).join(" & "), h("b", {}, String(scores[replay.position] ?? "–")));
  return [
    h("span", { class: "eyebrow" }, titled(replay.game.score)),
    series.map(entry),
    replay.view.disputes.length > 0 && [h("span", { class: "key disputed" }, "Disputed"), replay.film.ofType("rewound").length > 0 && h("span", { class: "key undone" }, "Undone")],
  ];
}

export function graph(replay) {
  let series = [];
  const drawing = h("div", { class: "plot", "aria-hidden": "true" });
  const keys = h("div", { class: "legend" });
  const scrubber = h("input", { type: "range", min: 0, "aria-label": "Position in the match", oninput: () => replay.go(scrubber.valueAsNumber) });
  const mark = (position, sign, kind) => h("span", { class: ["timeline-mark", kind], style: { left: `${(100 * position) / replay.film.end}%` } }, sign);
  replay.watch(whenChanged(() => [replay.film, replay.film.end, replay.notes, replay.variations], (film, _, notes, variations) => {
    series = lines(film, replay.view.seats);
    scrubber.max = film.end;
    fill(drawing, plot(film, series), notes?.items.map((note) => mark(note.position, note.mark ?? "✎")), variations.map((each) => mark(each.position, "↳", "branch")));
  }));
  replay.watch(() => {
    scrubber.value = replay.position;
    scrubber.ariaValueText = `Event ${replay.position} of ${replay.film.end}, turn ${replay.board.turn}`;
    fill(keys, legend(replay, series));
  });
  return h("section", { class: "graph", "aria-label": "The score over time" }, keys, h("div", { class: "scrub" }, drawing, scrubber));
}
