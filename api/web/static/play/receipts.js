// The server's signed word for each of a player's commands, kept in their browser.

import { download, toast } from "../dom.js";
import { me } from "../session.js";

const keyOf = (match) => `receipts:${me.id}:${match}`;

// What the browser's storage would not take.
const unsaved = new Map();

export function receiptsOf(match) {
  try {
    return unsaved.get(match) ?? JSON.parse(localStorage.getItem(keyOf(match))) ?? [];
  } catch {
    return [];
  }
}

/** Takes any reply that has a receipt, and gives it back. */
export function keepReceipt(reply) {
  const { match, entry } = reply.receipt;
  const receipts = [...receiptsOf(match).filter((kept) => kept.entry !== entry), reply.receipt];
  try {
    localStorage.setItem(keyOf(match), JSON.stringify(receipts));
    unsaved.delete(match);
  } catch {
    if (!unsaved.has(match)) toast("This browser cannot store your receipts. Download them from the Match tab before you leave.", "warn");
    unsaved.set(match, receipts);
  }
  return reply;
}

export const downloadReceipts = (match) => download(`${match}-receipts.json`, JSON.stringify(receiptsOf(match), null, 1));
