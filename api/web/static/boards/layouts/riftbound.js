// A base for each of two to four seats, with its legend and runes, around the battlefields and the chain.

import { h } from "../../dom.js";
import { cardChip, cardStack, cardToken } from "../card.js";
import { gauge, group, middle, pile, row, seatBadge, side, spread, tag } from "../parts.js";
import { placeKey } from "../lookups.js";

const DOMAINS = { fury: "red", calm: "green", mind: "blue", body: "orange", chaos: "purple", order: "yellow" };
const SHOWN_ELSEWHERE = new Set(["points", "ready runes", "power"]);

export const inPlay = ["board", "facedown"];
export const incidental = ["exhaust", "recycle"];
export const hasTraits = true;

/** A card goes on the chain, face up, before its targets are chosen and its cost is paid. */
export const warning = (verb, zone) =>
  verb === "play" && ["hand", "facedown"].includes(zone) ? "Playing shows the card to all, even if you cancel." : null;

export function face({ kind, domains = [], energy, power = 0, might }) {
  const paid = ["unit", "spell", "gear"].includes(kind);
  return {
    kind,
    cost: paid ? `${energy}${"◆".repeat(Math.min(power, 5))}` : undefined,
    tone: DOMAINS[domains[0]] ?? "grey",
    figures: kind === "unit" ? { might } : {},
    omit: ["buffs", "empowered"],
    inCorner: true,
  };
}

const standingAt = (seat, place) =>
  [...seat.zones.board.cards, ...seat.zones.facedown.cards].filter((card) => card.place === place && card.attached_to === undefined);

/** A space at a location, while a play can go there. */
const destination = (scene, place) => scene.lit.has(placeKey(place)) && scene.spot(placeKey(place), "slot", place, "Here");

function leaders(scene, seat) {
  const { legend, champion, runes } = seat.zones;
  const name = scene.name(seat.seat);
  const labelled = (label, cards) => cards.map((card) => h("span", { class: "leader" }, h("span", { class: "zone-label" }, label), cardChip(scene, card)));
  return h(
    "div",
    { class: "leaders" },
    labelled("Legend", legend.cards),
    labelled("Champion", champion.cards),
    group(
      "runes", `${name}'s runes`,
      h("span", { class: "zone-label" }, `Runes ${seat.figures["ready runes"] ?? 0}/${runes.count}`),
      runes.cards.map((rune) => h("span", {}, cardToken(scene, rune))),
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
  const gauges = [points, floating.map((name) => gauge(scene, seat, name))];
  const base = row(scene, seat, "Base", standingAt(seat, "base"), { name: "front", more: seat === scene.near && destination(scene, "base") });
  return side(scene, seat, { gauges, piles }, h("div", { class: "ranks" }, base, leaders(scene, seat)));
}

/** A second battlefield of one name is numbered. */
function placeOf(card, index, all) {
  const copy = all.slice(0, index + 1).filter((other) => other.name === card.name).length;
  return card.place ?? (copy > 1 ? `${card.name} ${copy}` : card.name);
}

export const places = (board) => ["base", ...board.zones.battlefields.cards.map(placeOf)];

function force(scene, seat, place) {
  const stacks = standingAt(seat, place).map((card) => cardStack(scene, card, h("span", { "aria-hidden": "true" }, seatBadge(seat.seat))));
  const element = group("force", `${scene.name(seat.seat)}'s cards`, stacks);
  element.dataset.seat = seat.seat;
  return stacks.length > 0 && element;
}

function battlefield(scene, card, place) {
  const marks = card.marks ?? [];
  const [seats, space] = [[scene.near, ...scene.others], destination(scene, place)];
  const count = seats.flatMap((seat) => standingAt(seat, place)).length;
  const element = group(
    ["battlefield", (marks.includes("showdown") || marks.includes("combat")) && "fought"], place,
    h("div", { class: "battlefield-head" }, cardChip(scene, card), place !== card.name && tag(place), marks.map((mark) => tag(mark, { "data-mark": mark, title: mark }))),
    spread(count + Number(Boolean(space)), seats.map((seat) => force(scene, seat, place)), space),
  );
  element.dataset.seat = card.controller ?? "none";
  // Only a crowd, or the longer heading of a fight, takes room from its neighbours.
  element.style.setProperty("--weight", Math.max(marks.length > 2 ? 9 : 6, count + 2));
  return element;
}

export function draw(scene) {
  const { battlefields, on_chain: onChain } = scene.board.zones;
  const grounds = battlefields.cards.map((card, ...where) => battlefield(scene, card, placeOf(card, ...where)));
  return [
    h("div", { class: ["opponents", scene.others.length > 1 && "several"] }, scene.others.map((seat) => half(scene, seat))),
    h("div", { class: "arena" }, h("div", { class: "battlefields" }, grounds), middle(scene, null, onChain.cards)),
    half(scene, scene.near),
  ];
}
