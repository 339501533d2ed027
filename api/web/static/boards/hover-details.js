// A card's details beside it, while a mouse rests on it. A click or a key opens the same in a dialog.

import { h } from "../dom.js";
import { cardDetails } from "./details.js";
import { cardAt } from "./lookups.js";

const MARGIN = 10;

let shown = null;

function hide() {
  shown?.peek.remove();
  shown = null;
}

function show(scene, card, button) {
  const peek = h("div", { class: "peek", "aria-hidden": "true" }, h("h2", {}, card.name), cardDetails(scene, card));
  document.body.append(peek);
  const { left, right, top } = button.getBoundingClientRect();
  const fitsRight = right + peek.offsetWidth + 2 * MARGIN < innerWidth;
  peek.style.left = `${fitsRight ? right + MARGIN : Math.max(0, left - MARGIN - peek.offsetWidth)}px`;
  peek.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - peek.offsetHeight - MARGIN))}px`;
  shown = { peek, button };
}

export function showDetailsOnHover(root, scene) {
  hide();
  root.onpointerleave = root.onpointerdown = hide;
  root.onpointermove = ({ target, pointerType }) => {
    const button = target.closest("button");
    if (pointerType !== "mouse" || button === shown?.button) return;
    hide();
    const card = cardAt(scene.board, button?.dataset.key);
    if (card?.name) show(scene, card, button);
  };
}

addEventListener("keydown", hide);
addEventListener("scroll", hide);
