// A rating after each rated match. Point at it, or use the arrow keys, to read one.

import { fill, h, svg } from "../dom.js";
import { replayAddress } from "../ui/links.js";
import { day, joined } from "../ui/formatting.js";

export function ratingGraph(history, name) {
  const ratings = history.map(({ rating }) => Math.round(rating));
  const [low, high, last] = [Math.min(...ratings), Math.max(...ratings), history.length - 1];
  const x = (index) => (last ? (100 * index) / last : 50);
  const y = (index) => (high > low ? (100 * (high - ratings[index])) / (high - low) : 50);
  const points = last ? ratings.map((_, index) => `${x(index)},${y(index)}`).join(" ") : "0,50 100,50";
  const dot = h("span", { class: "graph-dot" });
  const caption = h("figcaption", { class: "small muted" });
  const slider = h("input", { type: "range", max: last, value: last, "aria-label": `${name}: rating after each match` });

  function read() {
    const index = slider.valueAsNumber;
    const { match, at } = history[index];
    const words = `${history[index].rating.toFixed(1)} after match ${index + 1}`;
    Object.assign(dot.style, { left: `${x(index)}%`, top: `${y(index)}%` });
    slider.setAttribute("aria-valuetext", words);
    fill(caption, joined([words, day(at), match && h("a", { href: replayAddress(match) }, "replay")]));
  }

  slider.addEventListener("input", read);
  slider.addEventListener("mousemove", ({ offsetX }) => {
    slider.value = Math.round((last * offsetX) / slider.clientWidth);
    read();
  });
  read();
  const line = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { points: `0,100 ${points} 100,100` }),
    svg("polyline", { points }),
  );
  const scale = h("div", { class: "graph-scale", "aria-hidden": "true" }, [...new Set([high, low])].map((n) => h("span", {}, n)));
  return h("figure", { class: "graph" }, scale, h("div", { class: "graph-plot" }, line, dot, slider), caption);
}
