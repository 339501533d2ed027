// A closer look at a card or a pile.

import { h } from "../dom.js";
import { counted, signed, titled } from "../ui/formatting.js";
import { cardStack, faceOf } from "./card.js";
import { showDialog } from "./dialog.js";
import { emblem } from "./emblem.js";
import { cardsOf } from "./lookups.js";

const facts = (name, entries) =>
  entries.length > 0 && h("dl", { class: name }, entries.map(([term, value]) => h("div", {}, h("dt", {}, titled(term)), h("dd", {}, value))));

function sum(value, parts) {
  const terms = parts.map(({ amount, source, note }, n) =>
    h("li", {}, h("b", {}, n ? signed(amount) : String(amount)), ` ${source}`, note && ` (${note})`));
  return [h("b", {}, String(value)), parts.length > 0 && h("ul", {}, terms)];
}

export const cardWords = (printed) => [...new Set([printed?.description, printed?.text])].filter(Boolean);

export function cardDetails(scene, card) {
  const printed = scene.cards.get(card.name);
  const zone = cardsOf(scene.board).get(card.id)?.zone;
  const where = [
    zone && `${titled(zone)}${zone in scene.board.zones ? "" : ` of ${scene.name(card.seat)}`}`,
    card.place,
    card.owner !== undefined && `owned by ${scene.name(card.owner)}`,
    card.token && "token",
    card.face_down && "face down",
    ...(card.marks ?? []),
  ];
  const stats = Object.entries(printed?.stats ?? {}).filter(([, value]) => value !== false && value !== 0);
  const worn = scene.attachedTo(card).map((other) => other.name ?? "a face-down card");
  return h(
    "div",
    { class: "card-details", "data-tone": faceOf(scene, card).tone },
    h("div", { class: "card-banner" }, emblem(card.name ?? "back"), h("p", {}, where.filter(Boolean).join(" · "))),
    card.name ? cardWords(printed).map((text) => h("p", {}, text)) : h("p", {}, "This view does not know which card it is."),
    worn.length > 0 && h("p", {}, `Attached: ${worn.join(", ")}.`),
    card.figures && h("h3", {}, "Now"),
    facts("card-sums", Object.entries(card.figures ?? {}).map(([name, value]) => [name, sum(value, card.parts?.[name] ?? [])])),
    stats.length > 0 && h("h3", {}, "As printed"),
    facts("card-stats", stats.map(([name, value]) => [name, value === true ? "yes" : [value].flat().join(", ")])),
  );
}

export const showCard = (scene, card, ...more) => showDialog(card.name ?? "A face-down card", cardDetails(scene, card), ...more);

export function showPile(scene, heading, { count, cards }) {
  const unseen = count - cards.length;
  const note = unseen ? `${counted(unseen, "card")} that this view does not know.` : count ? "From the top." : "It is empty.";
  const tiles = h("div", { class: "pile-cards" }, cards.toReversed().map((card) => cardStack(scene, card)));
  const dialog = showDialog(heading, h("p", {}, note), tiles);
  tiles.addEventListener("click", (event) => {
    if (event.target.closest(".lit, .chosen")) dialog.close();
    scene.click(event);
  });
}
