// Monsters at the front, with the Supports and the Field card beside them.

import { h } from "../../dom.js";
import { gauge, middle, minorZones, pile, row, side } from "../parts.js";

const ELEMENTS = { fire: "red", water: "blue", earth: "orange", wind: "green", thunder: "yellow" };
const KINDS = { support: "teal", field: "green", battle: "purple" };

export const inPlay = ["monsters", "supports", "field"];

export function face({ kind, style, rank, element, hp, atk, def, mag, spi }, card) {
  const ranked = card.figures?.rank ?? rank;
  return {
    kind: style && style !== "normal" ? style : kind,
    cost: ranked === undefined ? undefined : "★".repeat(Math.max(0, Math.min(ranked, 5))),
    costName: "rank",
    tone: ELEMENTS[element] ?? KINDS[kind],
    figures: { hp, atk, def, mag, spi },
    omit: ["rank"],
  };
}

function half(scene, seat) {
  const { zones, figures } = seat;
  const summons = seat.seat === scene.board.active && gauge(scene, seat, "summons_left", { label: "to summon" });
  const gauges = [gauge(scene, seat, "life", { main: true }), summons];
  const piles = [pile(scene, seat, "deck"), pile(scene, seat, "otherworld")];
  const supports = `Supports ${zones.supports.count}/${figures.support_slots ?? 0}`;
  const behind = minorZones(scene, seat, [supports, zones.supports.cards], ["Field", zones.field.cards]);
  const monsters = row(scene, seat, "Monsters", zones.monsters.cards, { name: "front" });
  return side(scene, seat, { gauges, piles }, h("div", { class: "ranks" }, monsters, behind));
}

export const draw = (scene) => [
  half(scene, scene.others[0]),
  middle(scene, null, scene.board.seats.flatMap((seat) => seat.zones.in_use.cards)),
  half(scene, scene.near),
];
