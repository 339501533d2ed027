// A card on the table.

import { h } from "../dom.js";
import { signed, titled } from "../ui/formatting.js";
import { emblem, hashOf } from "./emblem.js";
import { cardKey, isMarked } from "./lookups.js";

const SHORT = { health: "HP", defense: "DEF", violence: "VIO" };
const TONES = ["red", "orange", "yellow", "green", "teal", "blue", "purple"];

/** What a card shows: its layout's reading of the printed stats, with the table's figures over them. */
export function faceOf(scene, card) {
  if (!card.name) return { tone: "back", figures: {} };
  const face = scene.layout.face?.(scene.stats(card), card) ?? {};
  const figures = { ...face.figures, ...card.figures };
  for (const name of face.omit ?? []) delete figures[name];
  const shown = Object.entries(figures).filter(([, value]) => value !== undefined);
  return { ...face, tone: face.tone ?? toneOf(card.name), figures: Object.fromEntries(shown) };
}

export const toneOf = (word) => TONES[hashOf(word) % TONES.length];

/** How many letters a line must hold for the name to fit on two, with no word broken. */
const lettersToFit = (name) => Math.max(name.length / 1.8, ...name.split(/[ -]/).map((word) => word.length));

function figure(card, earlier, [name, value]) {
  const shift = (card.parts?.[name] ?? []).slice(1).reduce((sum, part) => sum + part.amount, 0);
  const was = earlier?.figures && (earlier.figures[name] ?? 0);
  const change = typeof value === "number" && card.figures && was !== undefined ? value - was : 0;
  return h(
    "span",
    { class: ["figure", shift > 0 && "raised", shift < 0 && "lowered", change && "changed"], "data-figure": name },
    h("b", {}, String(value)),
    h("small", {}, change ? signed(change) : (SHORT[name] ?? titled(name))),
  );
}

function describe(scene, card, face) {
  const key = cardKey(card.id);
  return [
    card.name ?? "A face-down card",
    card.gone && "just left",
    card.name && card.face_down && "face down",
    face.cost !== undefined && `${face.costName ?? "cost"} ${face.cost}`,
    ...Object.entries(face.figures).map(([name, value]) => `${titled(name)} ${value}`),
    card.place,
    ...(card.marks ?? []),
    scene.chosen.has(key) ? "chosen" : scene.lit.has(key) && "can be chosen",
  ].filter(Boolean).join(", ");
}

function button(scene, card, face, shape, ...children) {
  const earlier = scene.earlier(card);
  const differs = earlier !== card && JSON.stringify(earlier) !== JSON.stringify(card);
  const states = {
    changed: differs,
    arrived: !earlier,
    gone: card.gone,
    subject: scene.subjects.has(card.id),
    "face-down": card.face_down,
    exhausted: isMarked(card, "exhausted"),
  };
  const attributes = {
    ...scene.target(cardKey(card.id), shape, ...Object.keys(states).filter((state) => states[state])),
    type: "button",
    "data-tone": face.tone,
    "data-seat": card.seat,
    "aria-label": describe(scene, card, face),
  };
  scene.actions.set(cardKey(card.id), () => scene.options.onCard(card));
  return h("button", attributes, ...children);
}

function cardTile(scene, card) {
  const face = faceOf(scene, card);
  if (!card.name) return button(scene, card, face, "tile", emblem("back"));
  const figures = Object.entries(face.figures).map((entry) => figure(card, scene.earlier(card), entry));
  const marks = card.gone ? [] : [card.face_down && "face down", ...(card.marks ?? [])].filter(Boolean);
  const text = scene.cards.get(card.name)?.description;
  const corners = [
    face.cost !== undefined && h("span", { class: "tile-cost" }, String(face.cost)),
    figures.length ? face.inCorner && figures : face.kind && h("span", { class: "tile-kind" }, face.kind),
  ];
  return button(
    scene, card, face, "tile",
    h(
      "span",
      { class: "tile-art" },
      emblem(card.name),
      marks.length > 0 && h("span", { class: "tile-marks" }, marks.map((mark) => h("span", { "data-mark": mark }, mark))),
      h("span", { class: "tile-corners" }, corners),
    ),
    h("span", { class: "tile-name", style: { "--letters": lettersToFit(card.name) } }, h("span", {}, card.name)),
    text && h("span", { class: "tile-text" }, text),
    figures.length > 0 && !face.inCorner && h("span", { class: "tile-figures" }, figures),
  );
}

/** A card too small for its figures: an attachment, a legend, a battlefield's name. */
export const cardChip = (scene, card) =>
  button(scene, card, faceOf(scene, card), "card-chip", h("span", {}, card.name ?? "Face down"));

export const cardToken = (scene, card) => button(scene, card, faceOf(scene, card), "card-token", emblem(card.name ?? "back"));

/** A card with whatever is attached to it. */
export const cardStack = (scene, card, ...more) =>
  h("div", { class: "card-stack", "data-key": `stack:${card.id}` }, cardTile(scene, card), scene.attachedTo(card).map((worn) => cardChip(scene, worn)), more);
