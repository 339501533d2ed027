// The present event, and the buttons that step through the match.

import { picture } from "../boards/emblem.js";
import { fill, h, svg } from "../dom.js";
import { branchSheet } from "../study/branches.js";
import { canStudy } from "../study/study.js";
import { dockedChain } from "./docked-chain.js";
import { caseAddress } from "./heading.js";
import { showKeys } from "./shortcuts.js";
import { whenChanged } from "./replay.js";
import { eventText } from "./event-text.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
const MILLISECONDS_A_STEP = 900;
const ICONS = {
  event: "M9 5l7 7-7 7",
  decision: "M5 6l6 6-6 6M13 6l6 6-6 6",
  turn: "M3 7l5 5-5 5M10 7l5 5-5 5M20 6v12",
  end: "M6 6l9 6-9 6zM19 5v14",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
};

const icon = (name, direction = 1) => picture(direction < 0 ? "icon mirrored" : "icon", "0 0 24 24", svg("path", { d: ICONS[name] }));

export function togglePlay(replay) {
  if (!replay.playing && replay.position === replay.film.end) replay.go(replay.opening);
  replay.changed({ playing: !replay.playing });
}

function autoPlay(replay) {
  let timer;
  const speed = h("select", { "aria-label": "Speed of auto-play" }, SPEEDS.map((each) => h("option", { value: each, selected: each === 1 }, `${each}×`)));
  const button = h("button", { type: "button", class: "primary", onclick: () => togglePlay(replay) });
  replay.watch(whenChanged(() => [replay.playing, replay.position], (playing, position) => {
    clearTimeout(timer);
    if (playing && position === replay.film.end) replay.changed({ playing: false });
    else if (playing) timer = setTimeout(() => replay.step("event", 1), MILLISECONDS_A_STEP / speed.value);
  }));
  replay.watch(whenChanged(() => [replay.playing], (playing) => {
    button.ariaLabel = button.title = playing ? "Pause" : "Auto-play";
    fill(button, icon(playing ? "pause" : "play"));
  }));
  return { button, speed };
}

function stepButtons(replay, direction) {
  const button = (unit, label, onclick) =>
    h("button", { type: "button", "aria-label": label, title: label, onclick }, icon(unit, direction), h("small", { "aria-hidden": "true" }, unit === "end" && direction < 0 ? "start" : unit));
  const buttons = [
    ...["event", "decision", "turn"].map((unit) => button(unit, `${direction < 0 ? "Previous" : "Next"} ${unit}`, () => replay.step(unit, direction))),
    button("end", direction < 0 ? "To the start" : "To the end", () => replay.go(direction < 0 ? replay.opening : replay.view.position)),
  ];
  return direction < 0 ? buttons.reverse() : buttons;
}

function caption(replay, explain) {
  const [text, notes] = [h("p", { class: "caption-text", "aria-atomic": "true" }), h("span", { class: "row" })];
  const why = h("button", { type: "button", class: "small quiet", onclick: explain });
  replay.watch(whenChanged(() => [replay.event, replay.playing, replay.film.end], (event, playing) => {
    text.ariaLive = playing || replay.following ? "off" : "polite";
    fill(text, event ? eventText(event, replay.names) : "Nothing has happened yet.");
    why.hidden = !event;
    why.textContent = `Why? ${event?.rule_number ?? event?.rule ?? ""}`;
    const disputes = replay.film.ofType("dispute_opened").filter(({ data }) => data.position === event?.position);
    fill(notes, event?.undone && h("span", { class: "badge warn" }, "Undone"), disputes.map(({ data }) => h("a", { class: "badge bad", href: caseAddress(replay, data.dispute) }, "Disputed ›")));
  }));
  return [text, h("div", { class: "caption-notes" }, why, notes)];
}

/** For a screen reader: all that has happened in a live match since the last update, and not only its last event. */
function news(replay) {
  const element = h("p", { class: "visually-hidden", "aria-live": "polite" });
  replay.watch(whenChanged(() => [replay.film.end], () => {
    const events = replay.following ? replay.film.events.slice(replay.since + 1) : [];
    element.textContent = events.filter((event) => !event.minor).map((event) => event.text).join(" ");
  }));
  return element;
}

export function playbackControls(replay, explain) {
  const { button, speed } = autoPlay(replay);
  const [text, notes] = caption(replay, explain);
  const count = h("span", { class: "count" });
  replay.watch(() => (count.textContent = `${replay.position} / ${replay.view.position}`));
  const another = h("button", { type: "button", class: "small quiet", onclick: () => branchSheet(replay) }, "Try another move");
  replay.watch(() => (another.hidden = !canStudy(replay)));
  notes.append(another, count, speed, h("button", { type: "button", class: "small quiet wide-only", "aria-label": "Keyboard shortcuts", onclick: showKeys }, "Keys"));
  const steps = h("div", { class: "steps" }, stepButtons(replay, -1), button, stepButtons(replay, 1));
  return h("section", { class: "transport", "aria-label": "Step through the match" }, dockedChain(replay), text, notes, steps, news(replay));
}
