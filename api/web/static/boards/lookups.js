// Looking things up in a board.

export const cardKey = (id) => `card:${id}`;
export const seatKey = (seat) => `seat:${seat}`;
export const placeKey = (place) => `place:${place}`;

/** The items of a `/cards` route, by name. */
export const cardIndex = (items) => new Map(items.map((card) => [card.name, card]));

const indexes = new WeakMap();

/** Every card that the viewer can point at, by id, with the name of its zone. */
export function cardsOf(board) {
  if (!indexes.has(board)) {
    const zones = [board, ...board.seats].flatMap((holder) => Object.entries(holder.zones));
    indexes.set(board, new Map(zones.flatMap(([zone, { cards }]) => cards.map((card) => [card.id, { card, zone }]))));
  }
  return indexes.get(board);
}

/** The board, with the cards that have just left these zones still in their places, marked `gone`. */
export function withDeparted(board, previous, names) {
  function zoneOf({ seat, zones }, name) {
    const cards = [...zones[name].cards];
    previous.seats[seat].zones[name].cards.forEach((card, n) => cardsOf(board).has(card.id) || cards.splice(n, 0, { ...card, gone: true }));
    return [name, { ...zones[name], cards }];
  }
  const seats = board.seats.map((seat) => ({ ...seat, zones: { ...seat.zones, ...Object.fromEntries(names.map((name) => zoneOf(seat, name))) } }));
  return { ...board, seats };
}

/** The cards that an event names. */
export const cardsIn = (event) => Object.values(event?.data ?? {}).flat().filter((value) => value?.zone);

export const idsIn = (event) => cardsIn(event).map((card) => card.id);

export const cardAt = (board, key) => cardsOf(board).get(Number(key?.replace("card:", "")))?.card;

export const isMarked = (card, mark) => card.marks?.includes(mark) ?? false;

/** The key of what an option or a link points at. */
export function targetKey(target) {
  if (target.id !== undefined) return cardKey(target.id);
  if (target.seat !== undefined) return seatKey(target.seat);
  return placeKey(target.name);
}
