import { address, path, post, randomHex } from "../api.js";
import { keepReceipt } from "./receipts.js";

export const inviteLink = (match, game) => location.origin + address("/play", { join: match, game });

// A retry must send the same body to be known as one, so a visit has one entropy for each match.
const entropies = new Map();

export async function takeSeat(match, deck) {
  if (!entropies.has(match)) entropies.set(match, randomHex());
  return keepReceipt(await post(path`/v1/matches/${match}/seats`, { ...deck, entropy: entropies.get(match) }));
}

/** With no `deck`, the server picks a sample deck that the table allows. */
export async function seatBot(match, bot, deck) {
  return keepReceipt(await post(path`/v1/matches/${match}/seats`, { bot, deck, entropy: randomHex() }));
}
