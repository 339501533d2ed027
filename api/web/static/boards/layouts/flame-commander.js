// Warriors at the front, the spell and equip zones behind them, the die between, and each balefire.

import { h, svg } from "../../dom.js";
import { signed } from "../../ui/formatting.js";
import { picture } from "../emblem.js";
import { gauge, middle, minorZones, pile, row, side } from "../parts.js";

const SLOTS = 5;
const TONES = { warrior: "orange", spell: "purple", equipment: "blue", ambush: "green" };
const DICE = { 4: "M20 2L39 36H1Z", 6: "M4 4H36V36H4Z", 12: "M20 1L39 15L32 38H8L1 15Z" };
const FLAME = "M10 0C11 6 18 8 18 15A8 8 0 0 1 2 15C2 12 4 10 5 8C6 10 7 11 8 11C7 7 8 3 10 0Z";

export const inPlay = ["warriors", "spell_zone", "equip_zone"];

export function face({ kind, cost, atk, defense }) {
  const shown = (figure) => (kind === "warrior" || figure === undefined ? figure : signed(figure));
  return { kind, cost, tone: TONES[kind], figures: { atk: shown(atk), def: shown(defense) } };
}

function die(scene) {
  const { event } = scene.options;
  const rolled = event?.type === "die_rolled" ? event.data : null;
  const value = rolled?.value ?? scene.board.figures.roll;
  if (!value) return null;
  const text = svg("text", { x: 20, y: rolled?.sides === 4 ? 31 : 27 }, String(value));
  return h(
    "span",
    { class: "die", role: "img", "aria-label": `A roll of ${value}` },
    picture("", "0 0 40 40", svg("path", { d: DICE[rolled?.sides] ?? DICE[6] }), text),
    rolled ? `d${rolled.sides}` : "to spend",
  );
}

function half(scene, seat) {
  const { zones } = seat;
  const balefire = pile(scene, seat, "balefire");
  balefire.prepend(picture("flame", "0 0 20 24", svg("path", { d: FLAME })));
  const piles = [pile(scene, seat, "deck"), balefire, pile(scene, seat, "ash")];
  const behind = minorZones(scene, seat, ["Spell zone", zones.spell_zone.cards], ["Equip zone", zones.equip_zone.cards]);
  const warriors = row(scene, seat, "Warriors", zones.warriors.cards, { slots: SLOTS, name: "front" });
  const gauges = gauge(scene, seat, "hp", { main: true });
  return side(scene, seat, { gauges, piles }, h("div", { class: "ranks" }, warriors, behind));
}

export const draw = (scene) => [
  half(scene, scene.others[0]),
  middle(scene, die(scene), scene.board.zones.chain.cards),
  half(scene, scene.near),
];
