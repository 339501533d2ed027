// A base for each of two to four seats, with its legend and runes, around the battlefields and the chain.

import { h } from "../../dom.js";
import { cardChip, cardStack, cardToken } from "../card.js";
import { gauge, group, hand, middle, pile, row, seatBadge, seatBar, side, tag } from "../parts.js";
import { placeKey } from "../reading.js";
import { LETTERS } from "../words.js";

const DOMAINS = { fury: "red", calm: "green", mind: "blue", body: "orange", chaos: "purple", order: "yellow" };
const SHOWN_ELSEWHERE = new Set(["points", "ready runes", "power"]);

export function face({ kind, domains = [], energy, power = 0, might }) {
  const paid = ["unit", "spell", "gear"].includes(kind);
  return {
    kind,
    cost: paid ? `${energy}${"◆".repeat(Math.min(power, 5))}` : undefined,
    tone: DOMAINS[domains[0]] ?? "grey",
    figures: kind === "unit" ? { might } : {},
  };
}

const standingAt = (seat, place) =>
  [...seat.zones.board.cards, ...seat.zones.facedown.cards].filter((card) => card.place === place && card.attached_to === undefined);

/** A button over a location's name, while a play can go there. */
const destination = (scene, place) => scene.lit.has(placeKey(place)) && scene.spot(placeKey(place), "destination", place, "Here");

function base(scene, seat) {
  const element = row(scene, seat, "Base", standingAt(seat, "base"), { name: "front" });
  if (seat === scene.near) element.lastChild.append(destination(scene, "base") || "");
  return element;
}

function leaders(scene, seat) {
  const { legend, champion, runes } = seat.zones;
  const name = scene.name(seat.seat);
  const labelled = (label, cards) => cards.map((card) => h("span", { class: "leader" }, h("small", {}, label), cardChip(scene, card)));
  return h(
    "div",
    { class: "leaders" },
    labelled("Legend", legend.cards),
    labelled("Champion", champion.cards),
    group(
      "runes", `${name}'s runes`,
      h("small", {}, `Runes ${seat.figures["ready runes"] ?? 0}/${runes.count}`),
      runes.cards.map((rune) => cardToken(scene, rune)),
    ),
  );
}

function half(scene, seat) {
  const floating = Object.keys(seat.figures).filter((name) => !SHOWN_ELSEWHERE.has(name) && seat.figures[name]);
  const points = gauge(scene, seat, "points", { main: true, label: `of ${scene.board.figures.victory}` });
  const piles = [
    pile(scene, seat, "deck"),
    pile(scene, seat, "rune_deck"),
    pile(scene, seat, "trash"),
    seat.zones.banishment.count > 0 && pile(scene, seat, "banishment"),
  ];
  const bar = seatBar(scene, seat, [floating.map((name) => gauge(scene, seat, name)), points], piles);
  return side(scene, seat, bar, hand(scene, seat), h("div", { class: "ranks" }, base(scene, seat), leaders(scene, seat)));
}

/** A second battlefield of one name is numbered. */
function placeOf(card, index, all) {
  const copy = all.slice(0, index + 1).filter((other) => other.name === card.name).length;
  return card.place ?? (copy > 1 ? `${card.name} ${copy}` : card.name);
}

export const places = (board) => ["base", ...board.zones.battlefields.cards.map(placeOf)];

function battlefield(scene, card, place) {
  const marks = card.marks ?? [];
  const holder = marks.map((mark) => /^controlled by (.)$/.exec(mark)).find(Boolean);
  const forces = [...scene.others, scene.near].filter((seat) => standingAt(seat, place).length).map((seat) => {
    const force = group("force", `${scene.name(seat.seat)}'s cards`, seatBadge(seat.seat), standingAt(seat, place).map((each) => cardStack(scene, each)));
    force.dataset.seat = seat.seat;
    return force;
  });
  const element = group(
    ["battlefield", (marks.includes("showdown") || marks.includes("combat")) && "fought"], place,
    h("div", { class: "battlefield-head" }, cardChip(scene, card), place !== card.name && tag(place), marks.map((mark) => tag(mark, { "data-mark": mark }))),
    h("div", { class: "forces" }, forces, destination(scene, place)),
  );
  element.dataset.seat = holder ? LETTERS.indexOf(holder[1]) : "none";
  return element;
}

export function draw(scene) {
  const { battlefields, on_chain: onChain } = scene.board.zones;
  return [
    h("div", { class: ["opponents", scene.others.length > 1 && "several"] }, scene.others.map((seat) => half(scene, seat))),
    h("div", { class: "battlefields" }, battlefields.cards.map((card, ...where) => battlefield(scene, card, placeOf(card, ...where)))),
    middle(scene, null, onChain.cards),
    half(scene, scene.near),
  ];
}
