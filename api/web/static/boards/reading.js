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

export const isMarked = (card, mark) => card.marks?.includes(mark) ?? false;

/** The key of what an option or a link points at. Some links name a seat by its letter. */
export function targetKey(target) {
  if (target.id !== undefined) return cardKey(target.id);
  if (target.seat !== undefined) return seatKey(target.seat);
  return /^[A-D]$/.test(target.name) ? seatKey("ABCD".indexOf(target.name)) : placeKey(target.name);
}
