// What the layouts are made of.

import { h } from "../dom.js";
import { counted, LETTERS, signed, titled } from "../ui/formatting.js";
import { cardChip, cardStack } from "./card.js";
import { showPile } from "./details.js";
import { cardKey, seatKey } from "./lookups.js";

const MOST_BACKS = 20;

export const seatBadge = (seat) => h("span", { class: "seat-badge", "data-seat": seat }, LETTERS[seat]);

export const group = (name, label, ...children) => h("div", { class: name, role: "group", "aria-label": label }, ...children);

export const tag = (text, attributes = {}) => h("span", { class: "board-tag", ...attributes }, text);

/** A figure of a seat, or of the whole board if `seat` is null. */
export function gauge(scene, seat, name, { label = titled(name), main = false } = {}) {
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
export function pile(scene, seat, name, label = titled(name)) {
  const zone = (seat ?? scene.board).zones[name];
  const heading = seat ? `${scene.name(seat.seat)}'s ${label}` : label;
  const change = zone.count - scene.before(seat).zones[name].count;
  const lit = zone.cards.some((card) => scene.lit.has(cardKey(card.id)));
  const attributes = {
    type: "button",
    class: ["pile", change && "changed", lit && "lit", !zone.count && "bare"],
    "data-key": `pile:${seat?.seat}:${name}`,
    "aria-label": `${heading}, ${counted(zone.count, "card")}`,
  };
  scene.actions.set(attributes["data-key"], () => showPile(scene, heading, zone));
  return h("button", attributes, h("b", {}, String(zone.count)), h("span", {}, label));
}

/** Where cards lie side by side. A fitted board sizes them by their number. */
export const spread = (count, ...children) => h("div", { class: "cards", style: { "--count": Math.max(1, count) } }, children);

function hand(scene, seat) {
  const { count, cards } = seat.zones.hand;
  const drawn = count - scene.before(seat).zones.hand.count;
  const hidden = count - cards.length;
  const backs = Array.from({ length: Math.min(hidden, MOST_BACKS) }, (_, n) => h("span", { class: ["hand-back", n >= hidden - drawn && "changed"] }));
  const note = h("span", { class: "zone-note" }, count ? `${hidden} ${cards.length ? "more" : "in hand"}` : "No cards in hand");
  const element = spread(
    cards.length + Math.sign(hidden),
    cards.map((card) => cardStack(scene, card)),
    hidden > 0 ? h("span", { class: "hand-backs" }, backs, note) : !count && note,
  );
  element.classList.add("hand");
  return Object.assign(element, { role: "group", ariaLabel: `${scene.name(seat.seat)}'s hand, ${counted(count, "card")}` });
}

function tray(scene, seat, gauges, piles) {
  const name = scene.name(seat.seat);
  const active = scene.board.turn > 0 && scene.board.active === seat.seat;
  const open = scene.options.openHands?.includes(seat.seat) || seat.zones.hand?.cards.length > 0;
  const marks = [seat.out && "out", ...seat.marks].filter(Boolean);
  return h(
    "div",
    { class: ["tray", active && "active", open && "open"] },
    h(
      "div",
      { class: "seat-who" },
      scene.spot(seatKey(seat.seat), "seat-name", name, seatBadge(seat.seat), h("bdi", {}, name)),
      gauges,
      scene.options.beside?.(seat.seat),
      active && tag("turn", { class: "board-tag turn" }),
      marks.map((mark) => tag(mark, { title: mark })),
    ),
    seat.zones.hand && hand(scene, seat),
    h("span", { class: "piles" }, piles),
  );
}

const labelled = (scene, seat, label, name, content) =>
  group(["zone", name], seat ? `${scene.name(seat.seat)}'s ${label}` : label, h("span", { class: "zone-label", "aria-hidden": "true" }, label), content);

/** Attached cards lie under their bearers instead. */
const loose = (cards) => cards.filter((card) => card.attached_to === undefined);

/** Cards side by side, then `more`, padded with empty slots. */
export function row(scene, seat, label, cards, { slots = 0, name = "", more = null } = {}) {
  const places = [...loose(cards).map((card) => cardStack(scene, card)), more].filter(Boolean);
  while (places.length < slots) places.push(h("span", { class: "slot" }));
  return labelled(scene, seat, label, name, spread(places.length, places));
}

/** Lesser zones, as `[label, cards]`, with each card as a name plate. */
export const minorZones = (scene, seat, ...zones) =>
  h("div", { class: "minor" }, zones.map(([label, cards]) => labelled(scene, seat, label, null, h("div", { class: "plates" }, loose(cards).map((card) => cardChip(scene, card))))));

/** A seat's half of the table: its tray, then `rows` from its edge to the middle. */
export function side(scene, seat, { gauges, piles }, ...rows) {
  const element = group(["side", seat === scene.near ? "near" : "far", seat.out && "out"], scene.name(seat.seat), tray(scene, seat, gauges, piles), rows);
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
    { class: fresh && "changed", "data-seat": seat, "data-link": index, title: text },
    seatBadge(seat),
    h("span", {}, source ? cardChip(scene, source) : card && h("b", {}, card.name), words, aims && ` → ${aims}`),
  );
}

/** The middle of the table: the turn, what the seats share, and what waits to resolve. `inUse` cards lie in no row. */
export function middle(scene, shared, inUse = []) {
  const { turn, phase, chain } = scene.board;
  return h(
    "div",
    { class: "midline" },
    h("span", { class: ["phase", phase !== scene.previous.phase && "changed"] }, turn > 0 && h("b", {}, `Turn ${turn}`), titled(phase)),
    shared,
    inUse.filter((card) => !chain.some((each) => each.card?.id === card.id)).map((card) => cardChip(scene, card)),
    chain.length > 0 && h("ol", { class: "chain", "aria-label": "Waiting to resolve, oldest first" }, chain.map((each, n) => link(scene, each, n, inUse))),
  );
}
