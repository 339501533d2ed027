// Keeps a match that is still going up to date. A stream, or else a poll, only says when to look.

import { address, get, SignedOut } from "../api.js";
import { fill, h } from "../dom.js";
import { whenChanged } from "../match/replay.js";
import { signInLink } from "../ui/loading.js";
import { sentence } from "../ui/formatting.js";
import { untilAnswered } from "./commands.js";
import { shareStreams } from "./stream-sharing.js";

const HEARTBEAT_SECONDS = 3;
// In milliseconds.
const STALLED_AFTER = 7000;
const POLL_EVERY = 1500;

export function followLive(replay) {
  if (!replay.ongoing) return;
  let [stream, watchdog, mayStream, announced] = [null, null, false, 0];
  const isFollowing = () => replay.ongoing && !replay.refusal;

  async function keepUp(work) {
    try {
      await untilAnswered(replay, work);
    } catch (problem) {
      if (problem.status === 429) return;
      disconnect();
      // A private match is missing to anyone who is not signed in.
      const aboutMe = problem.status === 404 && (await get("/v1/me").catch((refusal) => refusal));
      replay.changed({ refusal: aboutMe instanceof SignedOut ? aboutMe : problem });
    }
  }

  const catchUp = () => keepUp(() => replay.refresh());

  async function refreshIfBehind() {
    const { items } = await get(`${replay.route}/events`, { after: replay.view.position, limit: 1 }, { urgent: true });
    if (items.length) await replay.refresh();
  }

  function disconnect() {
    clearTimeout(watchdog);
    stream?.close();
    stream = null;
  }

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(disconnect, STALLED_AFTER);
  }

  function connect() {
    if (stream || !mayStream || !isFollowing()) return;
    stream = new EventSource(address(`${replay.route}/stream`, { after: replay.view.position, heartbeat: HEARTBEAT_SECONDS }));
    stream.addEventListener("decision", ({ data }) => {
      const { position, result } = JSON.parse(data);
      announced = position;
      if (result) disconnect();
      if (position > replay.view.position) catchUp();
    });
    stream.addEventListener("message", heard);
    stream.addEventListener("heartbeat", heard);
    // A browser gives up on a stream that was refused, as by a proxy during a restart. So we do the reconnecting.
    stream.addEventListener("error", disconnect);
    heard();
  }

  /** Stands in for the stream while there is none, and opens one when it may. */
  async function poll() {
    if (!stream || announced > replay.view.position) await keepUp(refreshIfBehind);
    connect();
    if (isFollowing()) setTimeout(poll, POLL_EVERY);
  }

  shareStreams((allowed) => {
    mayStream = allowed;
    if (!allowed) disconnect();
  });
  connect();
  setTimeout(poll, POLL_EVERY);
  // A phone that slept may not know that its stream is dead.
  document.addEventListener("visibilitychange", () => !document.hidden && isFollowing() && catchUp());
}

export function connectionNotice(replay) {
  const element = h("p", { class: "notice warn connection", role: "alert", hidden: true });
  const isOnTheClock = ({ seat, clock, status }) => seat !== null && clock !== null && status === "live";
  replay.watch(whenChanged(() => [replay.overdue > 0, replay.refusal], (isLost, refusal) => {
    element.hidden = !isLost && !refusal;
    if (refusal instanceof SignedOut) fill(element, "You have been signed out. ", signInLink(), " to go on with the match.");
    else if (refusal) fill(element, sentence(refusal.message), " Reload the page to follow the match.");
    else fill(element, "The server is not answering. Reconnecting… What you have played will be sent.", isOnTheClock(replay.view) && " The clocks keep running.");
  }));
  return element;
}
