// A rewind's target, and its preview: what it undoes, and which hidden cards have been seen since.

import { get, path } from "../api.js";
import { h } from "../dom.js";
import { atLeast } from "../session.js";
import { field, options } from "../ui/forms.js";
import { load } from "../ui/loading.js";
import { counted, named, spaced } from "../ui/formatting.js";
import { CHOOSE, grouped, numberIn } from "./remedy-row.js";

function preview({ undoes, seen, needs_head_judge, reshuffle_advised, undoes_correction }, names, ruling) {
  const points = (items, words) => h("ul", { class: "ordered" }, items.map((item) => h("li", {}, named(names[item.seat]), words(item))));
  const reshuffle = h("button", { type: "button", class: "small", onclick: () => (ruling.add("reshuffle"), reshuffle.remove()) }, "Add a reshuffle");
  return [
    h("p", { class: "strong" }, `It undoes ${counted(undoes.length, "decision")}${undoes_correction ? " and an earlier ruling's correction" : ""}.`),
    points(undoes, ({ choice }) => `: ${choice}`),
    h("p", { class: "strong" }, seen.length ? "Hidden cards seen since:" : "Nobody has seen a hidden card since."),
    seen.length > 0 && points(seen, ({ card, zone }) => ` saw ${card}, from the ${spaced(zone)}`),
    reshuffle_advised && h("p", { class: "notice warn row spread" }, "Some came from a deck.", !ruling.has("reshuffle") && reshuffle),
    needs_head_judge && !atLeast("head_judge") && h("p", { class: "notice bad" }, "A rewind this deep needs a head judge. You can refer the case to one."),
  ];
}

export function rewind(row, dispute) {
  const route = path`/v1/disputes/${dispute.id}`;
  const [target, everyStep] = [row.select("to", { required: true }), row.checkbox("every step")];
  const shown = h("div", { class: "stack tight small", "aria-live": "polite" });
  let found = null;

  /** The latest first. A pass or a choice of targets is told by the play that it belongs to. */
  function listPoints() {
    const byPosition = new Map(found.points.map((point) => [point.to, point]));
    const words = ({ to, seat, choice, action }) => `${to}. ${dispute.seats[seat]}: ${choice}${to === action ? "" : ` (after ${action}. ${byPosition.get(action).choice})`}`;
    const points = found.points.filter(({ to, action }) => to === action || everyStep.checked).reverse();
    const choices = points.map((point) => [point.turn ? `Turn ${point.turn}` : "Set-up", point.to, words(point)]);
    row.offer(target, [found.suggested === null && options([CHOOSE]), grouped(choices)], String(found.suggested));
    row.ruling.changed();
  }

  const update = () =>
    load(shown, async () => {
      found ??= await get(`${route}/rewind-points`);
      if (!found.points.length) return h("p", { class: "notice warn" }, "This game has no decision that a rewind can go back to.");
      listPoints();
      if (!target.value) return h("p", { class: "notice warn" }, "A rewind cannot reach the disputed event. These are the decisions that it can reach.");
      return preview(await get(`${route}/rewind-preview`, { to: target.value }), dispute.seats, row.ruling);
    });

  function follow() {
    found = null;
    update();
  }

  target.addEventListener("change", update);
  everyStep.addEventListener("change", update);
  const fields = [field("Back to before", target), h("label", { class: "check small" }, everyStep, "Also list passes and choices within a move"), shown];
  return { fields, read: () => ({ to: numberIn(target) }), follow };
}
