// What a viewer keeps beside a match: their notes and branches, and the match's review.

import { get, path, post } from "../api.js";
import { complain } from "../ui/loading.js";

const POLL_MILLISECONDS = 1500;

export const isShared = (replay) => replay.id.startsWith("share.");

export const isOpenedFile = (replay) => replay.id.startsWith("bundle.");

/** Nothing here is offered while a result is at stake. */
export const canStudy = ({ view }) => Boolean(view.result || view.branch || (view.scripted && view.sees_everything));

const canReview = (replay) => Boolean(replay.view.result) && !replay.view.branch && !replay.ruling && !isOpenedFile(replay);

/** The page of the match that a branch came from, opened in the same way as the branch. */
export function parentAddress(replay) {
  const { parent, root } = replay.view.branch;
  const link = replay.id.split(".").slice(0, 2).join(".");
  return path`/matches/${!isShared(replay) ? parent : parent === root ? link : `${link}.${parent}`}`;
}

export async function loadNotes(replay) {
  replay.changed({ notes: await get(`${replay.route}/notes`) });
}

/** Follows a review that is under way until it is done. A lost connection only delays it. */
export async function loadReview(replay, asking = false) {
  const review = await (asking ? post(`${replay.route}/review`) : get(`${replay.route}/review`));
  replay.changed({ review });
  const again = () => loadReview(replay).catch((error) => (error.status ? complain(error) : setTimeout(again, POLL_MILLISECONDS)));
  if (["waiting", "running"].includes(review.status)) setTimeout(again, POLL_MILLISECONDS);
}

export async function loadStudy(replay) {
  const variations = async () => replay.changed({ variations: (await get(`${replay.route}/branches`)).items });
  await Promise.all([loadNotes(replay), variations(), canReview(replay) && replay.view.board.game_number > 0 && loadReview(replay)]);
}
