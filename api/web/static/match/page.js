// The match page: a replay, a live match to watch, or one's own game.

import { address, all, get, path } from "../api.js";
import { cardIndex } from "../boards/board.js";
import { $, button, fill, h } from "../dom.js";
import { Choice } from "../play/choice.js";
import { untilAnswered } from "../play/commands.js";
import { decisionPanel } from "../play/decision.js";
import { guardDoubleClicks } from "../play/double-clicks.js";
import { connectionNotice, followLive } from "../play/live.js";
import { seatTools } from "../play/seat.js";
import { hasEmptySeat, waitingRoom } from "../play/waiting.js";
import { studyPanel } from "../study/panel.js";
import { chanceGraph } from "../study/review.js";
import { complain } from "../ui/loading.js";
import { aboutPanel } from "./about.js";
import { graph } from "./score-graph.js";
import { heading } from "./heading.js";
import { listenForKeys } from "./shortcuts.js";
import { eventLog } from "./log.js";
import { paperResult } from "./paper.js";
import { playsPanel } from "./legal-plays.js";
import { Replay, whenChanged } from "./replay.js";
import { boardPanel } from "./board-panel.js";
import { tabs } from "./tabs.js";
import { playbackControls } from "./playback-controls.js";

const root = $("#match");
const { match: id, gameId } = root.dataset;

/** Browsers ration changes of address, so a held key writes it only when it rests. */
function keepAddress(replay) {
  let timer = null;
  const write = () => history.replaceState(null, "", address(location.pathname, { at: replay.following ? null : replay.position, as: replay.film.as, play: replay.view.scripted && !replay.isRecord ? 1 : null }));
  replay.watch(whenChanged(() => [replay.position, replay.following, replay.film], () => {
    if (timer === null) write();
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      write();
    }, 350);
  }));
}

async function load() {
  const rulingId = /^ruling\.[^.]+\.([^.]+)/.exec(id)?.[1];
  const query = new URLSearchParams(location.search);
  const [at, as] = [/^\d+$/.test(query.get("at")) ? Number(query.get("at")) : null, query.get("as")];
  const replay = new Replay(id);
  const [game, cards, ruling] = await Promise.all([
    get(path`/v1/games/${gameId}`),
    all(`${replay.route}/cards`),
    rulingId && get(path`/v1/games/${gameId}/rulings/${rulingId}`),
    replay.open(at, as),
  ]);
  const caveats = [
    as && as !== replay.film.as && "That view of the match is not open to you, so this is your own.",
    at > replay.view.position && `The match has only ${replay.view.position} events, so this is its last.`,
  ];
  return Object.assign(replay, { game, cards: cardIndex(cards), ruling, caveats: caveats.filter(Boolean) });
}

/** On a phone the decision is docked at the foot of the screen. This sets the player's hand just above it. */
function bringHandIntoView(table) {
  const [board, dock] = [table, $(".decision")].map((element) => element.getBoundingClientRect());
  if (dock.left < board.right) scrollBy(0, board.bottom + dock.height + 12 - innerHeight);
}

/** A phone shows only part of the board, so a step goes to what it is about, and keeps the chain clear of the controls. */
function bringStepIntoView(table) {
  for (const part of [".chain", ".subject"]) $(part, table)?.scrollIntoView({ block: "nearest" });
}

async function show(replay) {
  if (replay.view.on_paper) return root.replaceWith(await paperResult(replay));
  const openedOngoing = replay.ongoing;
  const choice = new Choice(replay);
  const table = boardPanel(replay, choice);
  const log = eventLog(replay);
  const panels = tabs(replay, { Log: log.element, Study: studyPanel(replay), Plays: playsPanel(replay, table), Match: aboutPanel(replay) });
  const inLog = (act) => () => {
    panels.select("Log");
    act();
  };
  const controls = playbackControls(replay, inLog(log.explain));
  fill(
    root,
    heading(replay),
    connectionNotice(replay),
    h("div", { class: "match-side" }, decisionPanel(replay, choice, table), controls, seatTools(replay, choice), panels.element),
    // Last, so that the Tab key reaches the decision and the controls without going through every card.
    h("div", { class: "match-main" }, waitingRoom(replay), table, graph(replay), chanceGraph(replay)),
  );
  replay.watch(() => {
    Object.assign(root.dataset, { status: replay.view.status, started: !hasEmptySeat(replay), crowded: replay.view.seats.length > 2 });
    root.classList.toggle("playing", replay.following && replay.view.seat !== null);
    root.classList.toggle("just-ended", openedOngoing && !replay.ongoing && replay.position === replay.film.end);
  });
  replay.watch(whenChanged(() => [choice.decision?.id], (asked) => asked && requestAnimationFrame(() => bringHandIntoView(table))));
  controls.addEventListener("click", ({ target }) => target.closest(".steps") && requestAnimationFrame(() => bringStepIntoView(table)));
  listenForKeys(replay, { explain: inLog(log.explain), search: inLog(log.search), pass: () => choice.pass() });
  guardDoubleClicks(root, choice);
  replay.openStudy = () => {
    panels.select("Study");
    panels.element.scrollIntoView({ block: "nearest" });
  };
  keepAddress(replay);
  followLive(replay);
  untilAnswered(replay, () => replay.loadRest()).catch(complain);
}

function fail(problem) {
  const again = button("Try again", () => location.reload());
  fill(root, h("div", { class: "notice bad stack", role: "alert" }, h("h1", {}, "The match did not load"), h("p", {}, problem.message), h("p", {}, again)));
}

load().then(show).catch(fail);
