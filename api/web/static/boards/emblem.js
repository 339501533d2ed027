// No card has art here, so each name gets a rosette of its own, by which the eye can follow it.

import { svg } from "../dom.js";

const drawn = new Map();

/** A decorative picture: its meaning must also be given in words. */
export const picture = (name, viewBox, ...children) => svg("svg", { class: name, viewBox, "aria-hidden": "true" }, children);

export function hashOf(name) {
  let hash = 2166136261;
  for (const letter of name) hash = Math.imul(hash ^ letter.codePointAt(0), 16777619);
  return Math.imul(hash ^ (hash >>> 15), 2246822507) >>> 0;
}

function rosette(points, tip, waist, turn, curved) {
  const at = (step, radius) => {
    const angle = ((step + turn) * 2 * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const side = (_, n) =>
    curved ? `Q${at(n + 0.15, tip * 0.9)} ${at(n + 0.5, waist)}Q${at(n + 0.85, tip * 0.9)} ${at(n + 1, tip)}`
      : `L${at(n + 0.5, waist)}L${at(n + 1, tip)}`;
  return `M${at(0, tip)}${Array.from({ length: points }, side).join("")}Z`;
}

function draw(name) {
  const hash = hashOf(name);
  const pick = (shift, choices) => (hash >>> shift) % choices;
  const points = 3 + pick(3, 6);
  return picture(
    "emblem",
    "-20 -20 40 40",
    pick(7, 2) === 1 && svg("circle", { r: 15, class: "ring" }),
    svg("path", { d: rosette(points, 19, 6 + pick(9, 6), 0, pick(13, 2)), class: "outer" }),
    svg("path", { d: rosette(points, 10 + pick(15, 5), 3 + pick(19, 3), pick(22, 2) / 2, pick(24, 2)), class: "inner" }),
    svg("circle", { r: 1.5 + pick(27, 2), class: "eye" }),
  );
}

export function emblem(name) {
  if (!drawn.has(name)) drawn.set(name, draw(name));
  return drawn.get(name).cloneNode(true);
}
