// The Study tab: the review, and the viewer's notes and branches.

import { fill, h, smallButton } from "../dom.js";
import { whenChanged } from "../match/replay.js";
import { complain } from "../ui/loading.js";
import { branchSheet, variationLink } from "./branches.js";
import { eraseButton, noteSheet, noteText } from "./notes.js";
import { reviewParts, showMoment } from "./review.js";
import { linkSheet } from "./sharing.js";
import { canStudy, loadStudy } from "./study.js";

function parts(replay) {
  const { notes, variations, review } = replay;
  const goTo = (position) => h("button", { type: "button", class: "small quiet", onclick: () => showMoment(replay, position) }, `Event ${position}`);
  return [
    h("p", { class: "row" }, smallButton("Try another move", () => branchSheet(replay)), notes?.may_add && smallButton("Add a note", () => noteSheet(replay)), smallButton("Copy a link", () => linkSheet(replay))),
    review && [h("h2", {}, "Where the game turned"), reviewParts(replay)],
    notes?.items.length > 0 && [h("h2", {}, "Notes"), notes.items.map((note) => h("p", {}, goTo(note.position), noteText(note), eraseButton(replay, note)))],
    variations.length > 0 && [h("h2", {}, "Branches"), variations.map((each) => h("p", {}, goTo(each.position), variationLink(replay, each)))],
  ];
}

export function studyPanel(replay) {
  const element = h("div", { class: "scrolling stack study" });
  replay.watch(whenChanged(() => [canStudy(replay)], (can) => can && loadStudy(replay).catch(complain)));
  replay.watch(whenChanged(() => [canStudy(replay), replay.notes, replay.variations, replay.review], (can) => {
    fill(element, can ? parts(replay) : h("p", { class: "muted" }, "Once the match is over, you can review it here, try other moves and add notes."));
  }));
  return element;
}
