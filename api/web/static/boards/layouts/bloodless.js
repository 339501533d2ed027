// Lanes that face each other, and the pool that both players draw on.

import { h } from "../../dom.js";
import { titled } from "../../ui/formatting.js";
import { cardStack, toneOf } from "../card.js";
import { gauge, group, middle, pile, side } from "../parts.js";
import { placeKey } from "../lookups.js";

const MOST_DROPS = 30;

export const inPlay = ["battlefield"];

export function face({ cost, health, defense, violence, flask, kin }) {
  return {
    cost: flask ? undefined : cost,
    tone: flask ? "red" : kin && toneOf(kin[0]),
    figures: { health, defense, violence },
  };
}

export const places = (board) => Array.from({ length: board.figures.lanes }, (_, n) => `lane ${n + 1}`);

/** Lane 1 is at seat A's left, and so at seat B's right. */
const lanes = (scene) => (scene.near.seat === 0 ? places(scene.board) : places(scene.board).reverse());

function battlefield(scene, seat) {
  const spaces = lanes(scene).map((lane) => {
    const here = seat.zones.battlefield.cards.filter((each) => each.place === lane);
    const card = here.find((each) => !each.gone) ?? here[0];
    const key = seat === scene.near ? placeKey(lane) : `far:${lane}`;
    const space = card ? cardStack(scene, card) : scene.spot(key, "slot", lane, titled(lane));
    return h("div", card ? scene.target(key, "lane") : { class: "lane" }, space, card && h("span", { class: "lane-name", "aria-hidden": "true" }, lane));
  });
  return group("lanes", `${scene.name(seat.seat)}'s Battlefield`, spaces);
}

function half(scene, seat) {
  const piles = [
    pile(scene, seat, "creature_deck", "Creatures"),
    pile(scene, seat, "blood_deck", "Flasks"),
    pile(scene, seat, "field"),
    seat.zones.outside.count > 0 && pile(scene, seat, "outside"),
  ];
  const gauges = Object.keys(seat.figures).map((name) => gauge(scene, seat, name, { main: name === "blood" }));
  return side(scene, seat, { gauges, piles }, battlefield(scene, seat));
}

function drops(scene) {
  const [now, before] = [scene.board.figures.pool, scene.previous.figures.pool];
  const length = Math.min(MOST_DROPS, Math.max(now, before));
  return h("span", { class: "drops" }, Array.from({ length }, (_, n) => h("span", { class: n < now ? "" : "spilt" })));
}

export const draw = (scene) => [
  half(scene, scene.others[0]),
  middle(scene, [gauge(scene, null, "pool", { main: true, label: "Shared pool" }), drops(scene)]),
  half(scene, scene.near),
];
