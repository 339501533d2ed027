// The fields of each remedy. A builder gives `fields` to show, and `read` for the remedy's values.

import { h } from "../dom.js";
import { field, offer, select } from "../ui/forms.js";
import { joined, spaced, titled } from "../ui/words.js";
import { rewind } from "./rewind.js";

export const REMEDY_NAMES = {
  rewind: "Rewind",
  reshuffle: "Reshuffle",
  adjust: "Correct a figure",
  move: "Move a card",
  extra_time: "Extra time",
  warning: "Warning",
  game_loss: "Game loss",
  match_loss: "Match loss",
  rescind: "Rescind penalties",
  overturn: "Overturn the result",
  void: "Void the match",
};

const CHOOSE = ["", "Choose…"];
const numberIn = ({ value }) => (value === "" ? null : Number(value));
const grid = (...fields) => h("div", { class: "fields" }, fields);

/** Every card of the judge's board, with words that say where it lies. */
function cardsOn({ board }, names) {
  const holders = [[null, board.zones], ...board.seats.map(({ seat, zones }) => [names[seat], zones])];
  return holders.flatMap(([holder, zones]) =>
    Object.entries(zones).flatMap(([zone, { cards }]) =>
      cards.map((card) => ({ ...card, words: joined([card.name, holder, card.place ?? spaced(zone)]).join("") })),
    ),
  );
}

function adjust(view, names) {
  const subjects = [
    ...view.board.seats.map(({ seat, figures }) => ({ words: names[seat], figures, given: { seat } })),
    { words: "The table", figures: view.board.figures },
    ...cardsOn(view, names).map(({ id, words, figures = {} }) => ({ words, figures, given: { card: id } })),
  ].filter(({ figures }) => Object.keys(figures).length);
  const [subject, figure] = [select({}, subjects.map(({ words }, index) => [index, words])), h("select")];
  const by = h("input", { type: "number", required: true, min: -999, max: 999 });
  const update = () => offer(figure, Object.entries(subjects[subject.value].figures).map(([name, now]) => [name, `${titled(name)} (now ${now})`]));
  subject.addEventListener("change", update);
  update();
  return {
    fields: [field("Whose", subject), grid(field("Figure", figure), field("Change by", by))],
    read: () => ({ ...subjects[subject.value].given, figure: figure.value, by: numberIn(by) }),
  };
}

function move(view, names) {
  const card = select({ required: true }, [CHOOSE, ...cardsOn(view, names).map(({ id, words }) => [id, words])]);
  const zone = select({}, Object.keys({ ...view.board.seats[0].zones, ...view.board.zones }).map((name) => [name, titled(name)]));
  const [seat, place] = [select({}, [["", "Its owner"], ...names.entries()]), h("input", { autocomplete: "off" })];
  return {
    fields: [field("Card", card), grid(field("To", zone), field("Of", seat), field("Place, if any", place))],
    read: () => ({ card: numberIn(card), to: zone.value, seat: numberIn(seat), place: place.value.trim() || null }),
  };
}

/** The remedies that make sense in this case, by type. */
export function remediesFor(dispute, view) {
  const names = dispute.seats;

  function forSeat(blank) {
    const seat = select({ required: !blank }, [blank ? ["", blank] : CHOOSE, ...names.entries()]);
    return { fields: field("For", seat), read: () => ({ seat: numberIn(seat) }) };
  }

  function extraTime() {
    const [who, minutes] = [forSeat("Everyone"), h("input", { type: "number", required: true, min: 1, max: 1440, value: 3 })];
    return { fields: grid(who.fields, field("Minutes", minutes)), read: () => ({ ...who.read(), seconds: 60 * numberIn(minutes) }) };
  }

  function overturn() {
    const winner = select({ required: true }, [CHOOSE, ...names.entries(), ["draw", "Nobody: a draw"]]);
    return { fields: field("The winner is", winner), read: () => ({ winners: winner.value === "draw" ? [] : [numberIn(winner)] }) };
  }

  const inPlay = {
    rewind: (ruling) => rewind(dispute, ruling),
    reshuffle: () => forSeat("Everyone"),
    adjust: () => adjust(view, names),
    move: () => move(view, names),
    ...(view.clock && { extra_time: extraTime }),
  };
  return {
    ...(view.result ? { overturn } : inPlay),
    ...Object.fromEntries(["warning", "game_loss", "match_loss"].map((penalty) => [penalty, () => forSeat()])),
    ...(dispute.status === "appealed" && { rescind: () => ({}) }),
    void: () => ({}),
  };
}
