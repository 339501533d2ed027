import { post, randomHex } from "../api.js";
import { keepReceipt } from "./receipts.js";

const UNANSWERED = [0, 502, 503, 504];
const OVERDUE_AFTER = 3000;

/** Does the work again until the server answers it. If that takes long, the page says so meanwhile. */
export async function untilAnswered(replay, work) {
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    replay.changed({ overdue: replay.overdue + 1 });
  }, OVERDUE_AFTER);
  try {
    for (;;) {
      try {
        return await work();
      } catch (problem) {
        if (!UNANSWERED.includes(problem.status)) throw problem;
      }
    }
  } finally {
    clearTimeout(timer);
    if (isOverdue) replay.changed({ overdue: replay.overdue - 1 });
  }
}

/** Writes to the match. Every attempt carries the same key, so nothing is carried out twice. */
export async function write(replay, route, body) {
  const key = randomHex();
  return keepReceipt(await untilAnswered(replay, () => post(`${replay.route}/${route}`, body, { key, urgent: true })));
}

export async function command(replay, body) {
  const reply = await write(replay, "commands", body);
  await untilAnswered(replay, () => replay.refresh(reply));
}
