import { address, path, post, Problem, randomHex } from "../api.js";
import { keepReceipt } from "./receipts.js";

export const inviteLink = (match, game) => location.origin + address("/play", { join: match, game });

// A retry must send the same body to be known as one, so a visit has one entropy for each match.
const entropies = new Map();

export async function takeSeat(match, deck) {
  if (!entropies.has(match)) entropies.set(match, randomHex());
  return keepReceipt(await post(path`/v1/matches/${match}/seats`, { ...deck, entropy: entropies.get(match) }));
}

/** Seats a bot with the first of these sample decks that the table allows. */
export async function seatBot(match, bot, decks) {
  for (const [n, deck] of decks.entries()) {
    try {
      return keepReceipt(await post(path`/v1/matches/${match}/seats`, { bot, deck, entropy: randomHex() }));
    } catch (problem) {
      if (problem.status !== 422 || n === decks.length - 1) throw problem;
    }
  }
  throw new Problem({ status: 422, detail: "these cards have no sample deck for a bot to play" });
}

export const shuffled = (items) => items.map((item) => [Math.random(), item]).sort(([a], [b]) => a - b).map(([, item]) => item);
