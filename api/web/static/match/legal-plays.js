// What the deciding seat could do, and the rule that blocked everything else.

import { get } from "../api.js";
import { spotlight } from "../boards/board.js";
import { targetKey } from "../boards/lookups.js";
import { fill, h } from "../dom.js";
import { whenChanged } from "./replay.js";
import { clause } from "./why.js";

const REST_BEFORE_ASKING = 200;

const keysOf = (option) => [option.card, ...(option.targets ?? [])].filter(Boolean).map(targetKey);

/** Handlers that pick out an option's cards while it is pointed at. */
export function pointing(table, option) {
  const [on, off] = [() => spotlight(table, keysOf(option)), () => spotlight(table, [])];
  return { onpointerenter: on, onfocusin: on, onpointerleave: off, onfocusout: off };
}

const lastDecision = ({ film, position }) => film.events[film.find(position, -1, (event) => event.type === "decision_asked") ?? 0];

const mayKnow = (replay, decision) => ["judge", String(decision.data.seat)].includes(replay.seenAs);

const whyNot = (replay, decision) => get(`${replay.route}/frames/${decision.position}/why-not`, { as: replay.film.as });

const blockedPlay = (play, attributes) =>
  h(
    "details",
    { class: "blocked", ...attributes },
    h("summary", {}, play.label, h("span", { class: "muted" }, `: ${play.reason}`)),
    play.rule_number && clause(play.rule_number, play.rule_number_text),
    clause(play.rule, play.rule_text),
  );

/** For a card's dialog: what stood in its way. */
export function playsOfCard(replay, card) {
  const decision = lastDecision(replay);
  if (!decision || !mayKnow(replay, decision)) return null;
  const element = h("div", { class: "stack tight", hidden: true });
  whyNot(replay, decision).then(({ blocked }) => {
    const plays = blocked.filter((play) => play.card?.id === card.id);
    fill(element, h("h3", {}, `Blocked at decision ${decision.position}`), plays.map((play, n) => blockedPlay(play, { open: n === 0 })));
    element.hidden = !plays.length;
  }, (problem) => Object.assign(fill(element, h("p", { class: "muted" }, problem.message)), { hidden: false }));
  return element;
}

function listing(replay, table, decision, { prompt, legal, blocked, note }) {
  const { film } = replay;
  const answer = film.events[film.find(decision.position + 1, 1, (event) => event.type.startsWith("decision_")) ?? 0];
  const isChosen = (play) => answer?.data.options?.includes(play.id);
  return [
    h("p", {}, h("b", {}, replay.names[decision.data.seat]), ` at decision ${decision.position}: ${prompt}`),
    note && h("p", { class: "notice info" }, note),
    h("h2", { class: "eyebrow" }, `Legal (${legal.length})`),
    h("ul", { class: "legal" }, legal.map((play) => h("li", pointing(table, play), play.label, " ", isChosen(play) && h("span", { class: "badge good" }, "chosen")))),
    h("h2", { class: "eyebrow" }, `Blocked (${blocked.length})`),
    blocked.map((play) => blockedPlay(play, pointing(table, play))),
  ];
}

export function playsPanel(replay, table) {
  const element = h("div", { class: "scrolling stack tight", tabindex: 0 });
  let timer;
  replay.watch(whenChanged(() => [replay.tab === "Plays" && lastDecision(replay)], (decision) => {
    clearTimeout(timer);
    const say = (text) => fill(element, h("p", { class: "muted" }, text));
    if (!decision) return say("Nobody has been asked anything yet. Step forward to a decision.");
    if (!mayKnow(replay, decision)) return say(`This decision is ${replay.names[decision.data.seat]}'s. Only that seat's view and the judge's show its options.`);
    say("Looking it up…");
    const mine = (timer = setTimeout(async () => {
      const content = await whyNot(replay, decision).then((plays) => listing(replay, table, decision, plays), (problem) => h("p", { class: "notice bad" }, problem.message));
      if (mine === timer && decision === lastDecision(replay)) fill(element, content);
    }, REST_BEFORE_ASKING));
  }));
  return element;
}
