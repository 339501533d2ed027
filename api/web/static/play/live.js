// Keeps a match that is still going up to date. The stream only says when to look.

import { address } from "../api.js";
import { complain } from "../ui/states.js";
import { untilAnswered } from "./commands.js";

const RECONNECT_AFTER = 1500;

export function followLive(replay) {
  let stream = null;

  /** Says whether the match can still be followed. */
  const catchUp = () =>
    untilAnswered(replay, () => replay.refresh()).then(() => replay.ongoing, (problem) => {
      complain(problem);
      return problem.status === 429;
    });

  function connect() {
    stream = new EventSource(address(`${replay.route}/stream`, { after: replay.view.position }));
    stream.addEventListener("decision", ({ data }) => {
      const { position, result } = JSON.parse(data);
      if (result) stream.close();
      if (position > replay.view.position) catchUp();
    });
    // A browser gives up on a stream that was refused, as by a proxy during a restart. So we do the reconnecting.
    stream.addEventListener("error", () => {
      stream.close();
      setTimeout(async () => (await catchUp()) && connect(), RECONNECT_AFTER);
    });
  }

  if (!replay.ongoing) return;
  connect();
  // A phone that slept may not know that its stream is dead.
  document.addEventListener("visibilitychange", () => !document.hidden && replay.ongoing && catchUp());
}
