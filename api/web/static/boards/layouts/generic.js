// For a game that has no layout of its own: short zones as rows of cards, and the rest as piles.

import { titled } from "../../ui/formatting.js";
import { gauge, middle, pile, row, side } from "../parts.js";

const LONGEST_ROW = 8;

function arrange(scene, seat) {
  const holder = seat ?? scene.board;
  const zones = Object.entries(holder.zones).filter(([name]) => !seat || name !== "hand");
  const isRow = ([name, { count, cards }]) => cards.length > 0 && count <= LONGEST_ROW && !name.includes("deck");
  return {
    gauges: Object.keys(holder.figures).map((name) => gauge(scene, seat, name)),
    piles: zones.filter((zone) => !isRow(zone)).map(([name]) => pile(scene, seat, name)),
    rows: zones.filter(isRow).map(([name, { cards }]) => row(scene, seat, titled(name), cards)),
  };
}

function half(scene, seat) {
  const { gauges, piles, rows } = arrange(scene, seat);
  return side(scene, seat, { gauges, piles }, ...rows);
}

export function draw(scene) {
  const { gauges, piles, rows } = arrange(scene, null);
  return [scene.others.map((seat) => half(scene, seat)), middle(scene, [gauges, piles]), rows, half(scene, scene.near)];
}
