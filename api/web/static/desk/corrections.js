// Correcting a figure or a trait, and moving a card. The server says what it accepts after the ruling's earlier remedies.

import { path, post } from "../api.js";
import { h } from "../dom.js";
import { field, options } from "../ui/forms.js";
import { load } from "../ui/loading.js";
import { joined, spaced, titled } from "../ui/formatting.js";
import { CHOOSE, grid, grouped, numberIn } from "./remedy-row.js";

const MOST_CHANGE = 999;

/** Each card as [where it lies, id, words]. The decks are long, so they come last, from the top down. */
function cardsOn(board, names) {
  const holders = [...board.seats.map(({ seat, zones }) => [names[seat], zones]), [null, board.zones]];
  const piles = holders.flatMap(([holder, zones]) => Object.entries(zones).map(([zone, { cards }]) => ({ holder, zone, cards, isDeck: zone.endsWith("deck") })));
  return piles
    .sort((one, other) => Number(one.isDeck) - Number(other.isDeck))
    .flatMap(({ holder, zone, cards, isDeck }) => {
      const where = joined([holder, spaced(zone), isDeck && "from the top"]).join("");
      return (isDeck ? cards.toReversed() : cards).map(({ id, name, place, marks = [] }) => [where, id, joined([name, place, ...marks, `#${id}`]).join("")]);
    });
}

/** Gives `follow`, and an element for a refusal. `show` gets the corrections on offer, or null if there are none. */
function following(row, dispute, show) {
  const notice = h("div", { class: "small" });
  let latest = null;

  function follow(remedies) {
    latest = remedies;
    load(notice, async () => {
      let offered = null;
      try {
        offered = await post(path`/v1/disputes/${dispute.id}/corrections`, { remedies });
      } finally {
        if (latest === remedies) {
          show(offered);
          row.ruling.changed();
        }
      }
    });
  }

  return { notice, follow };
}

const subjectOf = ({ seat, card }) => (card ? `card ${card}` : seat === undefined ? "table" : `seat ${seat}`);

/** The options for the seats and cards that have one of these corrections. */
function subjects(corrections, board, names) {
  const has = new Set(corrections.map(subjectOf));
  const players = [...names.map((name, seat) => [`seat ${seat}`, name]), ["table", "The table"]];
  const cards = board ? cardsOn(board, names).map(([where, id, words]) => [where, `card ${id}`, words]) : [];
  return [options([CHOOSE, ...players.filter(([key]) => has.has(key))]), grouped(cards.filter(([, key]) => has.has(key)))];
}

export function adjust(row, dispute) {
  const [subject, figure, by] = [row.select("subject", { required: true }), row.select("figure", { required: true }), row.number("by", {})];
  const byField = field("Change by", by);
  let figures = [];
  const own = () => figures.filter((each) => subjectOf(each) === subject.value);
  const chosen = () => own().find((each) => each.figure === figure.value);

  function showLimits() {
    const { value, least = -Infinity, most = Infinity, action } = chosen() ?? { value: 0 };
    Object.assign(by, { min: Math.max(least - value, -MOST_CHANGE), max: Math.min(most - value, MOST_CHANGE) });
    byField.hidden = by.disabled = Boolean(action);
    by.setCustomValidity(numberIn(by) === 0 ? "A change of 0 corrects nothing." : "");
  }

  function showFigures() {
    row.offer(figure, options(own().map((each) => [each.figure, each.action ?? `${titled(each.figure)} (now ${each.value})`])));
    showLimits();
  }

  const { notice, follow } = following(row, dispute, (offered) => {
    figures = offered?.figures ?? [];
    row.offer(subject, subjects(figures, offered?.board, dispute.seats));
    showFigures();
  });
  subject.addEventListener("change", showFigures);
  figure.addEventListener("change", showLimits);
  by.addEventListener("input", showLimits);

  function read() {
    const { seat, card, action, value, least, most } = chosen();
    return { seat, card, figure: figure.value, by: action ? (value === most ? least : most) - value : numberIn(by) };
  }

  return { fields: [field("Whose", subject), grid(field("Figure", figure), byField), notice], read, follow };
}

export function setTrait(row, dispute) {
  const [subject, trait, to] = ["subject", "trait", "to"].map((name) => row.select(name, { required: true }));
  let traits = [];
  const own = () => traits.filter((each) => subjectOf(each) === subject.value);
  const chosen = () => own().find((each) => each.trait === trait.value);
  const showValues = () => row.offer(to, options([CHOOSE, ...Object.entries(chosen()?.choices ?? {})]));

  function showTraits() {
    row.offer(trait, options(own().map((each) => [each.trait, `${each.action}…`])));
    showValues();
  }

  const { notice, follow } = following(row, dispute, (offered) => {
    traits = offered?.traits ?? [];
    row.offer(subject, subjects(traits, offered?.board, dispute.seats));
    showTraits();
  });
  subject.addEventListener("change", showTraits);
  trait.addEventListener("change", showValues);

  const read = () => ({ seat: chosen().seat, card: chosen().card, trait: trait.value, to: to.value });
  const about = h("p", { class: "small muted" }, "Attachments, copies, names, tokens, further legends, battlefields and effects in force.");
  return { fields: [about, field("Whose", subject), field("Correction", trait), field("Which", to), notice], read, follow };
}

export function move(row, dispute) {
  const [card, zone, spot] = ["card", "zone", "spot"].map((name) => row.select(name, { required: true }));
  const spotOf = ({ seat, place = null }) => JSON.stringify({ seat, place });
  let moves = [];
  const destinations = () => moves.find((each) => each.card === numberIn(card))?.destinations ?? [];

  function showSpots() {
    const spots = destinations().filter(({ to }) => to === zone.value).map((each) => [spotOf(each), joined([dispute.seats[each.seat], each.words]).join("")]);
    row.offer(spot, options(spots.length > 1 ? [CHOOSE, ...spots] : spots));
  }

  function showZones() {
    row.offer(zone, options([CHOOSE, ...[...new Set(destinations().map(({ to }) => to))].map((name) => [name, titled(name)])]));
    showSpots();
  }

  const { notice, follow } = following(row, dispute, (offered) => {
    moves = offered?.moves ?? [];
    const movable = new Set(moves.map((each) => each.card));
    row.offer(card, [options([CHOOSE]), offered && grouped(cardsOn(offered.board, dispute.seats).filter(([, id]) => movable.has(id)))]);
    showZones();
  });
  card.addEventListener("change", showZones);
  zone.addEventListener("change", showSpots);

  return {
    fields: [field("Card", card), grid(field("To", zone), field("Where", spot)), notice],
    read: () => ({ card: numberIn(card), to: zone.value, ...JSON.parse(spot.value) }),
    follow,
  };
}
