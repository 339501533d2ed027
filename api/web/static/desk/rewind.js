// A rewind's target, and its preview: what it undoes, and which hidden cards have been seen since.

import { Problem, all, get, path } from "../api.js";
import { h } from "../dom.js";
import { atLeast } from "../session.js";
import { field, offer } from "../ui/forms.js";
import { load } from "../ui/states.js";
import { counted, named, spaced } from "../ui/words.js";

function preview({ undoes, seen, needs_head_judge, reshuffle_advised, undoes_correction }, names, ruling) {
  const points = (items, words) => h("ul", { class: "ordered" }, items.map((item) => h("li", {}, named(names[item.seat]), words(item))));
  const reshuffle = h("button", { type: "button", class: "small", onclick: () => (ruling.add("reshuffle"), reshuffle.remove()) }, "Add a reshuffle");
  return [
    h("p", { class: "strong" }, `It undoes ${counted(undoes.length, "decision")}${undoes_correction ? " and an earlier ruling's correction" : ""}.`),
    points(undoes, ({ choice }) => `: ${choice}`),
    h("p", { class: "strong" }, seen.length ? "Hidden cards seen since:" : "Nobody has seen a hidden card since."),
    seen.length > 0 && points(seen, ({ card, zone }) => ` saw ${card}, from the ${spaced(zone)}`),
    reshuffle_advised && h("p", { class: "notice warn row spread" }, "Some came from a deck.", !ruling.has("reshuffle") && reshuffle),
    needs_head_judge && !atLeast("head_judge") && h("p", { class: "notice bad" }, "A rewind this deep needs a head judge."),
  ];
}

export function rewind(dispute, ruling) {
  const target = h("select", { required: true });
  const shown = h("div", { class: "stack tight small", "aria-live": "polite" });

  async function listDecisions() {
    const made = await all(path`/v1/matches/${dispute.match}/events`, { type: "decision_made" });
    const standing = made.filter(({ undone }) => !undone).reverse();
    if (!standing.length) throw new Problem({ status: 409, detail: "nobody has made a decision yet, so there is nothing to rewind" });
    // A decision is pending at the position before the one at which it is made.
    const choices = standing.map(({ position, turn, data, text }) => [position - 1, `Turn ${turn} · ${data.choice ? `${dispute.seats[data.seat]}: ${data.choice}` : text}`]);
    const disputed = standing.find(({ position }) => position <= dispute.position) ?? standing[0];
    offer(target, choices, String(disputed.position - 1));
  }

  const update = () =>
    load(shown, async () => {
      if (!target.length) await listDecisions();
      return preview(await get(path`/v1/disputes/${dispute.id}/rewind-preview`, { to: target.value }), dispute.seats, ruling);
    });
  target.addEventListener("change", update);
  update();
  return { fields: [field("Back to before", target), shown], read: () => ({ to: Number(target.value) }) };
}
