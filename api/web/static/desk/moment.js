// The disputed moment on its board, with steps to either side and each viewer's knowledge.

import { get, path } from "../api.js";
import { drawBoard } from "../boards/board.js";
import { idsIn } from "../boards/reading.js";
import { fill, h } from "../dom.js";
import { select } from "../ui/forms.js";
import { replayAddress } from "../ui/links.js";
import { badge, problemNotice } from "../ui/states.js";

// How many events to either side can be stepped through here. The replay has the rest.
const REACH = 80;

const viewerName = (viewer, seats) => ({ judge: "Every card", public: "Public view" })[viewer] ?? `As ${seats[viewer]} knew it`;

export function showMoment(element, dispute, cards) {
  const { match, position, seats, frames } = dispute;
  const route = path`/v1/matches/${match}`;
  const viewers = frames.map(({ viewer }) => viewer);
  const viewer = select({ "aria-label": "Whose knowledge", onchange: () => go(at) }, viewers.map((each) => [each, viewerName(each, seats)]));
  viewer.value = viewers.includes("judge") ? "judge" : viewers[0];

  const asked = new Map(frames.flatMap(({ viewer, before, after }) => [before, after].map((frame) => [`${viewer}/frames/${frame.position}`, frame])));
  async function known(as, what, query) {
    if (!asked.has(`${as}/${what}`)) asked.set(`${as}/${what}`, await get(`${route}/${what}`, { ...query, as }));
    return asked.get(`${as}/${what}`);
  }

  const button = (words, attrs) => h("button", { type: "button", ...attrs }, words);
  const [before, after] = [button("Before", { onclick: () => go(position - 1) }), button("After", { onclick: () => go(position) })];
  const back = button("‹", { "aria-label": "Step back", onclick: () => go(stops.findLast((stop) => stop < at) ?? at) });
  const forward = button("›", { "aria-label": "Step forward", onclick: () => go(stops.find((stop) => stop > at) ?? at) });
  const [caption, board, replay] = [h("div", { class: "caption", "aria-live": "polite" }), h("div"), h("a", {}, "Open the full replay")];
  let [at, stops] = [position, []];

  async function draw(to, as) {
    const { items } = await known(as, "events", { after: Math.max(0, position - REACH), limit: 2 * REACH });
    stops = [...new Set([position - 1, position, ...items.filter(({ minor }) => !minor).map((event) => event.position)])].sort((a, b) => a - b);
    const isBefore = to === position - 1;
    const [now, then] = await Promise.all([to, isBefore ? to : to - 1].map((place) => known(as, `frames/${place}`)));
    if (to !== at || as !== viewer.value) return;
    const event = items.find((each) => each.position === (isBefore ? position : to));
    const marker = isBefore ? badge("About to happen", "info") : to === position ? badge("Disputed", "warn") : badge(`Event ${to}`);
    fill(caption, marker, " ", event.undone && [badge("Undone"), " "], event.text);
    drawBoard(board, now.board, { names: seats, cards, previous: isBefore ? null : then.board, departed: true, subjects: idsIn(event), viewpoint: Number(as) || 0 });
  }

  function go(to) {
    at = to;
    before.setAttribute("aria-pressed", at === position - 1);
    after.setAttribute("aria-pressed", at === position);
    replay.href = replayAddress(match, at, viewer.value);
    draw(at, viewer.value).catch((error) => fill(caption, problemNotice(error)));
  }

  const controls = h("div", { class: "row spread moment-controls" }, h("div", { class: "segments" }, back, before, after, forward), viewer);
  fill(element, controls, caption, board, h("p", { class: "small" }, replay));
  go(position);
}
