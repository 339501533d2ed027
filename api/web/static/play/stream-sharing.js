// Over HTTP/1.1 a browser opens six connections to a site, for all of its tabs together, and a stream keeps one.
// So only the tabs that were used last have streams. Web Locks would serve, but a plain-HTTP address has none.

import { randomHex } from "../api.js";

const MOST_STREAMS = 3;

/** Calls `changed(true)` when this tab may hold a stream, as it may at once, and `changed(false)` when it must give it up. */
export function shareStreams(changed) {
  const [channel, ownId] = [new BroadcastChannel("streams"), randomHex()];
  const usedSince = new Set();
  let holding = false;

  function hold(wanted) {
    if (wanted === holding) return;
    holding = wanted;
    changed(holding);
  }

  function claim() {
    usedSince.clear();
    channel.postMessage(ownId);
    hold(true);
  }

  channel.addEventListener("message", ({ data: otherId }) => {
    usedSince.add(otherId);
    if (usedSince.size >= MOST_STREAMS) hold(false);
  });
  // A frozen tab would not hear that it must make room.
  document.addEventListener("freeze", () => hold(false));
  document.addEventListener("visibilitychange", () => document.hidden || claim());
  addEventListener("focus", claim);
  claim();
}
