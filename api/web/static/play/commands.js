import { post, randomHex } from "../api.js";
import { keepReceipt } from "./receipts.js";

const UNANSWERED = [0, 502, 503, 504];

/** Does the work again until the server answers it, and says meanwhile that the connection is lost. */
export async function untilAnswered(replay, work) {
  for (;;) {
    try {
      const answer = await work();
      if (replay.offline) replay.changed({ offline: false });
      return answer;
    } catch (problem) {
      if (!UNANSWERED.includes(problem.status)) throw problem;
      replay.changed({ offline: true });
    }
  }
}

/** Every attempt carries the same key, so a command whose reply was lost is not carried out twice. */
export async function command(replay, body) {
  const key = randomHex();
  const reply = keepReceipt(await untilAnswered(replay, () => post(`${replay.route}/commands`, body, { key })));
  await untilAnswered(replay, () => replay.refresh(reply));
}
