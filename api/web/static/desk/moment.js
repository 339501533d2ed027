// The disputed moment on its board, with steps to either side and each viewer's knowledge.

import { drawBoard } from "../boards/board.js";
import { idsIn } from "../boards/lookups.js";
import { button, fill, h } from "../dom.js";
import { Replay } from "../match/replay.js";
import { eventText } from "../match/event-text.js";
import { select } from "../ui/forms.js";
import { replayAddress } from "../ui/links.js";
import { badge, complain } from "../ui/loading.js";

const viewerName = (viewer, seats) => ({ judge: "Every card", public: "Public view" })[viewer] ?? `As ${seats[viewer]} knew it`;

export async function moment({ match, position, seats }, cards) {
  const replay = new Replay(match);
  await replay.open(position, null);
  const viewer = select({ "aria-label": "Whose knowledge", onchange: () => replay.seeAs(viewer.value).catch(complain) }, replay.views().map((each) => [each, viewerName(each, seats)]));
  const [before, after] = [button("Before", () => replay.go(position - 1)), button("After", () => replay.go(position))];
  const [caption, board, link] = [h("div", { class: "caption", "aria-live": "polite" }), h("div"), h("a", {}, "Open the full replay")];

  /** Goes by the events worth reading, and stops on either side of the disputed one in any case. */
  function step(direction) {
    const isStop = (event) => !event.minor || [position - 1, position].includes(event.position);
    replay.go(replay.film.find(replay.position + direction, direction, isStop) ?? replay.position);
  }

  replay.watch(() => {
    const { film, position: at } = replay;
    const isBefore = at === position - 1;
    const event = film.events[isBefore ? position : at];
    const marker = isBefore ? badge("About to happen", "info") : at === position ? badge("Disputed", "warn") : badge(`Event ${at}`);
    [before.ariaPressed, after.ariaPressed, link.href] = [isBefore, at === position, replayAddress(match, at, replay.seenAs)];
    fill(caption, marker, " ", event.undone && [badge("Undone"), " "], eventText(event, seats));
    const scene = { names: seats, cards, event: isBefore ? null : event, subjects: idsIn(event), viewpoint: replay.viewpoint };
    if (isBefore) drawBoard(board, film.boards[at], scene);
    else drawBoard(board, film.outcome(at), { ...scene, previous: film.boards[at - 1], departed: true });
  });

  const [back, forward] = [button("‹", () => step(-1), { "aria-label": "Step back" }), button("›", () => step(1), { "aria-label": "Step forward" })];
  const controls = h("div", { class: "row spread moment-controls" }, h("div", { class: "segments" }, back, before, after, forward), viewer);
  return [controls, caption, board, h("p", { class: "small" }, link)];
}
