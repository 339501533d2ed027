// What the layouts are made of.

import { h } from "../dom.js";
import { cardChip, cardStack, cardTile } from "./card.js";
import { showPile } from "./details.js";
import { cardKey, seatKey } from "./reading.js";
import { counted, LETTERS, signed, title } from "./words.js";

export const seatBadge = (seat) => h("span", { class: "seat-badge", "data-seat": seat }, LETTERS[seat]);

export const group = (name, label, ...children) => h("div", { class: name, role: "group", "aria-label": label }, ...children);

export const tag = (text, attributes = {}) => h("span", { class: "board-tag", ...attributes }, text);

/** A figure of a seat, or of the whole board if `seat` is null. */
export function gauge(scene, seat, name, { label = title(name), main = false } = {}) {
  const value = (seat ?? scene.board).figures[name];
  if (value === undefined) return null;
  const change = value - (scene.before(seat).figures[name] ?? value);
  return h(
    "span",
    { class: ["gauge", main && "main", change && "changed"], "data-figure": name },
    h("b", {}, String(value)),
    h("span", {}, label),
    change !== 0 && h("span", { class: "delta" }, signed(change)),
  );
}

/** A zone shown as a count, which opens to list what the viewer may know of it. */
export function pile(scene, seat, name, label = title(name)) {
  const zone = (seat ?? scene.board).zones[name];
  const heading = seat ? `${scene.name(seat.seat)}'s ${label}` : label;
  const changed = zone.count !== scene.before(seat).zones[name].count;
  const lit = zone.cards.some((card) => scene.lit.has(cardKey(card.id)));
  const attributes = {
    type: "button",
    class: ["pile", changed && "changed", lit && "lit", !zone.count && "bare"],
    "data-key": `pile:${seat?.seat}:${name}`,
    "aria-label": `${heading}, ${counted(zone.count, "card")}`,
  };
  scene.actions.set(attributes["data-key"], () => showPile(scene, heading, zone));
  return h("button", attributes, h("b", {}, String(zone.count)), h("span", {}, label));
}

export function seatBar(scene, seat, gauges, piles) {
  const name = scene.name(seat.seat);
  const active = scene.board.turn > 0 && scene.board.active === seat.seat;
  const marks = [seat.out && "out", ...seat.marks].filter(Boolean);
  return h(
    "div",
    { class: ["seat-bar", active && "active"], "data-seat": seat.seat },
    h(
      "div",
      { class: "seat-who" },
      scene.spot(seatKey(seat.seat), "seat-name", name, seatBadge(seat.seat), h("bdi", {}, name)),
      active && tag("turn", { class: "board-tag turn" }),
      marks.map((mark) => tag(mark)),
    ),
    h("span", { class: "gauges" }, gauges, scene.options.beside?.(seat.seat)),
    h("span", { class: "piles" }, piles),
  );
}

export function hand(scene, seat) {
  const { count, cards } = seat.zones.hand;
  const label = `${scene.name(seat.seat)}'s hand, ${counted(count, "card")}`;
  const drawn = count - scene.before(seat).zones.hand.count;
  const hidden = count - cards.length;
  const backs = Array.from({ length: Math.min(hidden, 20) }, (_, n) =>
    h("span", { class: ["hand-back", n >= hidden - drawn && "changed"] }));
  const note = h("span", { class: "zone-note" }, count ? `${hidden} ${cards.length ? "unseen" : "in hand"}` : "No cards in hand");
  return group(
    ["hand", (scene.options.openHands?.includes(seat.seat) || cards.length) && "open"], label,
    cards.length > 0 && h("span", { class: "zone-label", "aria-hidden": "true" }, `Hand ${count}`),
    cards.map((card) => cardTile(scene, card)),
    hidden > 0 && h("span", { class: "hand-backs" }, backs),
    (hidden > 0 || !count) && note,
  );
}

/** Cards side by side, padded with empty slots. Attached cards lie under their bearers instead. */
export function row(scene, seat, label, cards, { slots = 0, name = "", draw = cardStack } = {}) {
  const loose = cards.filter((card) => card.attached_to === undefined);
  const empty = Array.from({ length: Math.max(0, slots - loose.length) }, () => h("span", { class: "slot" }));
  return group(
    `zone ${name}`,
    seat ? `${scene.name(seat.seat)}'s ${label}` : label,
    h("span", { class: "zone-label", "aria-hidden": "true" }, label),
    h("div", { class: "zone-cards" }, loose.map((card) => draw(scene, card)), empty),
  );
}

/** Lesser zones, as `[label, cards]`, with each card as a name plate. */
export const minorZones = (scene, seat, ...zones) =>
  h("div", { class: "minor" }, zones.map(([label, cards]) => row(scene, seat, label, cards, { draw: cardChip })));

/** A seat's half of the table. `rows` run from the seat's edge to the middle. */
export function side(scene, seat, ...rows) {
  const near = seat === scene.near;
  const element = group(["side", near ? "near" : "far", seat.out && "out"], scene.name(seat.seat), near ? rows.reverse() : rows);
  element.dataset.seat = seat.seat;
  return element;
}

function link(scene, { seat, text, card, targets }, index, inUse) {
  const fresh = !scene.previous.chain.some((other) => other.text === text && other.card?.id === card?.id);
  const source = inUse.find((each) => each.id === card?.id);
  const words = card && text.startsWith(card.name) ? text.slice(card.name.length) : ` ${text}`;
  const aims = targets.map((target) => target.name).join(", ");
  return h(
    "li",
    { class: fresh && "changed", "data-seat": seat, "data-link": index },
    seatBadge(seat),
    source && cardChip(scene, source),
    h("span", {}, card && !source && h("b", {}, card.name), words, aims && ` → ${aims}`),
  );
}

/** The middle of the table: the turn, what the seats share, and what waits to resolve. `inUse` cards lie in no row. */
export function middle(scene, shared, inUse = []) {
  const { turn, phase, chain } = scene.board;
  return h(
    "div",
    { class: "midline" },
    h("span", { class: ["phase", phase !== scene.previous.phase && "changed"] }, turn > 0 && h("b", {}, `Turn ${turn}`), title(phase)),
    shared,
    inUse.filter((card) => !chain.some((each) => each.card?.id === card.id)).map((card) => cardChip(scene, card)),
    chain.length > 0 && h("ol", { class: "chain", "aria-label": "Waiting to resolve, oldest first" }, chain.map((each, n) => link(scene, each, n, inUse))),
  );
}
