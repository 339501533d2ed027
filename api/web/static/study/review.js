// Where the game turned.

import { fill, h, smallButton, svg } from "../dom.js";
import { whenChanged } from "../match/replay.js";
import { me } from "../session.js";
import { actionButton } from "../ui/actions.js";
import { signInLink } from "../ui/loading.js";
import { named, percent, signed } from "../ui/formatting.js";
import { botsAround, openBranch } from "./branches.js";
import { loadReview } from "./study.js";

const CAUSES = { choice: "mostly through a choice", draw: "mostly through a card just drawn", roll: "mostly through a roll" };

function turningPoint(replay, { position, turn, seat, kind, swing, played, better }) {
  const mayChoose = replay.view.sees_everything || replay.view.seat === seat;
  const retry = (options) => openBranch(replay, { position, redeal: true, as: mayChoose ? String(seat) : undefined, bots: botsAround(replay, seat, "greedy"), options });
  const said = better
    ? [h("b", {}, "A mistake. "), named(replay.names[seat]), ` chose “${played}”. “${better.label}” would have raised the chance of winning by about ${Math.round(100 * better.gain)} points, in ${better.playouts} pairs of games that bots played on.`]
    : [named(replay.names[seat]), `'s chance moved by ${signed(Math.round(100 * swing))} points, ${CAUSES[kind]}.`];
  return h(
    "li",
    { class: "stack tight" },
    h("p", {}, said),
    h("p", { class: "row" }, smallButton(turn ? `Go to turn ${turn}` : "Go to the set-up", () => showMoment(replay, position)), me && actionButton("Try it again", () => retry(), "small"), me && better && actionButton("See the better line", () => retry(better.options), "small")),
  );
}

export function showMoment(replay, position) {
  replay.changed({ playing: false });
  replay.go(position);
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

export function reviewParts(replay) {
  const { status, percent: done, moments } = replay.review;
  if (status === "waiting" || status === "running") {
    return h("p", { class: "row", role: "status" }, status === "waiting" ? "Waiting for its turn…" : "Bots are playing the alternatives out…", h("progress", { max: 100, value: done, "aria-label": "The review's progress" }));
  }
  if (status !== "done") {
    return [status === "failed" && h("p", { class: "notice bad" }, "The review could not be finished."), h("p", {}, me ? actionButton("Review the game", () => loadReview(replay, true), "primary") : [signInLink(), " to ask for a review."])];
  }
  return [
    h("ul", { class: "stack moments" }, moments.map((moment) => turningPoint(replay, moment))),
    !moments.some(({ better }) => better) && h("p", {}, "Playouts confirm no mistake."),
    h("p", { class: "muted small" }, "Win chances are an estimate from bot play. They use only what both sides could see."),
  ];
}

/** The chance of the seat from whose side the board is seen. A click on it goes to that moment. */
export function chanceGraph(replay) {
  const [legend, plot] = [h("div", { class: "legend" }), h("div", { class: "plot" })];
  const onclick = ({ clientX }) => replay.go(Math.round((replay.view.position * (clientX - plot.getBoundingClientRect().left)) / plot.clientWidth));
  const cursor = h("span", { class: "chance-cursor" });
  const element = h("section", { class: "graph chances", "aria-label": "The win chance over time", hidden: true }, legend, h("div", { class: "scrub", onclick }, plot, cursor));
  const left = (position) => `${(100 * position) / replay.view.position}%`;

  replay.watch(whenChanged(() => [replay.review, replay.viewpoint], (review, seat) => {
    element.hidden = !review?.chances.length;
    if (element.hidden) return;
    const line = review.chances.map(({ position, win }, n) => `${n ? "L" : "M"}${position} ${(98 - 96 * win[seat]).toFixed(1)}`).join("");
    const drawing = svg("svg", { viewBox: `0 0 ${replay.view.position} 100`, preserveAspectRatio: "none", "aria-hidden": "true" }, svg("path", { class: "even", d: `M0 50H${replay.view.position}` }), svg("path", { d: line }));
    fill(plot, drawing, review.moments.map(({ position, better }) => h("span", { class: ["timeline-mark", better && "mistake"], style: { left: left(position) } }, better ? "?" : "◆")));
  }));
  replay.watch(() => {
    if (element.hidden) return;
    const { chances } = replay.review;
    const { win } = chances.findLast(({ position }) => position <= replay.position) ?? chances[0];
    cursor.style.left = left(replay.position);
    fill(legend, h("span", { class: "eyebrow" }, "Win chance"), h("span", { class: "key" }, named(replay.names[replay.viewpoint]), h("b", {}, percent(win[replay.viewpoint]))), h("span", { class: "muted" }, "Bots' estimate"));
  });
  return element;
}
