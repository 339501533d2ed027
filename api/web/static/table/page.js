// The table page: a position that is set up and played by tapping, for both sides.

import { get, path } from "../api.js";
import { cardIndex, drawBoard, incidentalVerbs } from "../boards/board.js";
import { cardKey, idsIn } from "../boards/lookups.js";
import { $, button, fill, h, smallButton, toast } from "../dom.js";
import { games, rememberGame, usualGame } from "../session.js";
import { LETTERS } from "../ui/formatting.js";
import { select } from "../ui/forms.js";
import { parameter } from "../ui/links.js";
import { complain, problemNotice } from "../ui/loading.js";
import { inBrief } from "./controls.js";
import { decisionPanel } from "./options.js";
import { shareSheet } from "./sharing.js";
import { addSheet, cardSheet, factsSheet, readingsSheet } from "./sheets.js";
import { Table } from "./state.js";
import { textTab } from "./text-tab.js";
import { failureNotice, momentPanel, verdictPanel } from "./verdict.js";

const table = new Table();
const [root, tools, board, side, trouble] = [$("#table"), h("div", { class: "row table-tools" }), h("div", {}), h("div", { class: "stack tight table-side" }), h("div", {})];
const bench = h("div", { class: "table-bench" }, side, board);
const text = textTab(table, () => showText(false));
let drawn = [];

function showText(shows, line) {
  [text.form.hidden, bench.hidden] = [!shows, shows];
  drawTools();
  if (line) text.showLine(line);
}

function startAgain(game) {
  rememberGame(game);
  fill(trouble);
  table.open({ game }).catch(complain);
}

function drawTools() {
  const picker = select({ "aria-label": "Game", onchange: () => startAgain(picker.value) }, games.map(({ id, name }) => [id, name]));
  picker.value = table.view.game;
  const toBoard = () => (text.isChanged() ? text.form.requestSubmit() : showText(false));
  fill(
    tools,
    games.length > 1 && picker,
    button("Board", toBoard, { class: "small", "aria-pressed": text.form.hidden }),
    button("Text", () => showText(true), { class: "small", "aria-pressed": !text.form.hidden }),
    button("Undo", () => table.undo(), { class: "small", disabled: !table.canUndo }),
    smallButton("Share", () => shareSheet(table)),
  );
}

function setUpPanel({ set_up: setUp, steps, game }) {
  const facts = setUp && [inBrief(setUp.table, 3), ...setUp.seats.map((own, seat) => `${LETTERS[seat]}: ${inBrief(own, 2)}`)];
  return h(
    "section",
    { class: "stack tight", "aria-label": "Setting up" },
    setUp && h("div", { class: "table-adding" }, setUp.seats.map((_, seat) => button(`Add a card for ${LETTERS[seat]}`, () => addSheet(table, seat), { class: !steps && "primary" }))),
    facts && button(facts.map((line) => h("span", {}, line)), () => factsSheet(table), { class: "table-facts", title: "Change the turn and the players' figures" }),
    h(
      "div",
      { class: "row" },
      smallButton("Try another reading", () => readingsSheet(table).catch(complain)),
      steps > 0 && smallButton("Take all plays back", () => table.change({ type: "clear_steps" })),
      smallButton("Clear", () => startAgain(game)),
    ),
  );
}

function draw() {
  root.ariaBusy = table.busy ? "true" : null;
  const { view, moment } = table;
  if (!view) return;
  drawTools();
  if (view === drawn[0] && moment === drawn[1]) return;
  if (view !== drawn[0] && view.notice) toast(view.notice, "warn");
  drawn = [view, moment];
  const failure = view.failure && failureNotice(view, (line) => showText(true, line));
  const [verdict, decision, setUp] = [verdictPanel(table), !view.failure && decisionPanel(table), setUpPanel(view)];
  // What matters now comes first: setting up, then the question in hand, and at last the verdict.
  const panels = !view.steps && !verdict ? [setUp, decision] : view.verdict.question ? [decision, verdict, setUp] : [verdict, decision, setUp];
  fill(side, failure, moment ? momentPanel(table) : panels);
  const offered = moment ? [] : (view.decision?.options ?? []).filter(({ verb }) => !incidentalVerbs(view.game).includes(verb)).flatMap((option) => (option.verb === "choose" ? (option.targets ?? []) : []).concat(option.card ?? []));
  const scene = drawBoard(board, moment?.board ?? view.board, {
    cards: cardIndex(view.cards),
    lit: offered.filter(({ id }) => id !== undefined).map(({ id }) => cardKey(id)),
    subjects: idsIn(moment?.why.causes[0]),
    onCard: moment ? undefined : (card) => cardSheet(table, scene, card),
  });
}

/** What the address names: a table, a library ruling, or a position of a match. */
async function addressed() {
  const game = games.some(({ id }) => id === parameter("game")) ? parameter("game") : usualGame();
  if (location.hash) return { address: location.hash };
  if (parameter("ruling")) return { text: (await get(path`/v1/games/${game}/rulings/${parameter("ruling")}`)).source, variant: Number(parameter("variant")) };
  if (parameter("match")) return { text: (await get(path`/v1/matches/${parameter("match")}/frames/${parameter("at")}/scenario`)).text };
  return { game };
}

async function open() {
  const replays = parameter("replay") !== null;
  fill(trouble);
  try {
    await table.open(await addressed());
    if (replays && table.view.events.length) await table.windTo(table.view.events[0].position);
  } catch (problem) {
    const isRefusal = problem.status >= 400 && problem.status < 429;
    fill(trouble, problemNotice(problem, isRefusal ? smallButton("Start an empty table", () => startAgain(usualGame())) : smallButton("Try again", open)));
  }
}

fill(root, h("div", { class: "stack tight" }, trouble, tools, text.form, bench));
table.watch(draw);
addEventListener("hashchange", open);
open();
