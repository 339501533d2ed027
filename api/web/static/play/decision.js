// The pending decision in words, with every option as a button.

import { address } from "../api.js";
import { tileInWords, warningOf } from "../boards/board.js";
import { cardWords } from "../boards/details.js";
import { cardAt, cardsOf } from "../boards/lookups.js";
import { button, fill, focusedElement, h, smallButton } from "../dom.js";
import { dockedChain } from "../match/docked-chain.js";
import { caseAddress, resultInWords } from "../match/heading.js";
import { pointing } from "../match/legal-plays.js";
import { whenChanged } from "../match/replay.js";
import { lastGameInWords, seriesInWords } from "../match/series.js";
import { searchable } from "../ui/searchable.js";

// A phone's list lies over the board.
const MOST_UNFOLDED = matchMedia("(max-width: 56rem)").matches ? 2 : 5;
// The option that a player nearly always wants, where there is one.
const USUAL = ["pay", "pass"];

const ENDINGS = { concession: "by concession", timeout: "on time", abandoned: "as the match was abandoned", penalty: "by a penalty", ruling: "by a ruling" };

/** The card that an option names, if it is not on the board to be read there, as a sideboard's cards are not. */
function cardOffBoard({ board, cards }, option) {
  const named = [option.card, ...(option.targets ?? [])].filter(Boolean);
  if (named.some((target) => cardsOf(board).has(target.id))) return null;
  return named.filter((target) => target.seat === undefined).map((target) => cards.get(target.name)).find(Boolean) ?? null;
}

/** Said once, under the first option that names the card. */
function description(replay, option, offered) {
  const card = cardOffBoard(replay, option);
  if (!card || offered.find((other) => cardOffBoard(replay, other) === card) !== option) return null;
  return h("span", { class: "option-card" }, h("i", {}, tileInWords(replay.view.game, card)), cardWords(card).join(" "));
}

function warnings({ board }, options) {
  const words = options.map((option) => warningOf(board.game, option.verb, cardsOf(board).get(option.card?.id)?.zone));
  return [...new Set(words.filter(Boolean))].map((text) => h("p", { class: "hint warning" }, text));
}

function optionButton(choice, table, option, offered) {
  const twins = offered.filter((other) => other.label === option.label);
  const order = choice.ticked.findIndex((each) => each.id === option.id) + 1;
  const onclick = () => (choice.several ? choice.tick(option) : choice.send([option]));
  return h(
    "button",
    {
      type: "button",
      class: ["option", USUAL.includes(option.verb) && offered.filter(({ verb }) => verb === option.verb).length === 1 && "primary"],
      "data-option": option.id,
      "aria-pressed": choice.several ? order > 0 : null,
      onclick,
      ...pointing(table, option),
    },
    order > 0 && choice.decision.ordered && h("b", {}, `${order}.`),
    option.label,
    twins.length > 1 && h("small", {}, `${twins.indexOf(option) + 1} of ${twins.length}`),
    option.verb === "pass" && h("kbd", { class: "wide-only", "aria-hidden": "true" }, "P"),
    description(choice.replay, option, offered),
  );
}

function ticking(choice, buttons) {
  const { options, min, max, ordered } = choice.decision;
  const count = choice.ticked.length;
  const wanted = min === max ? min : min ? `${min} to ${max}` : `up to ${max}`;
  return [
    h("p", { class: "hint" }, `Choose ${wanted}${ordered ? ", in order" : ""}, then confirm.`),
    buttons(options),
    h(
      "div",
      { class: "row confirming" },
      button(count ? `Confirm ${count}` : min ? "Confirm" : "Confirm none", () => choice.send(choice.ticked), { class: "primary", disabled: count < min }),
      min === options.length && min > 1 && button("In the order shown", () => choice.send(options)),
    ),
  ];
}

/** Plays that can also be made on the board. Many are folded away. */
function folded(choice, buttons, options, words, most = MOST_UNFOLDED) {
  const listing = [!choice.pointed.length && warnings(choice.replay, options), buttons(options)];
  if (options.length <= most) return listing;
  const ontoggle = ({ target }) => (choice.unfolded = target.open);
  return h("details", { open: choice.unfolded, ontoggle }, h("summary", {}, `${words}, or see the list (${options.length})`), listing);
}

function narrowed(replay, choice, buttons) {
  const card = cardAt(replay.board, choice.pointed[0]);
  const { candidates, lit } = choice;
  return [
    card && h("p", { class: "hint" }, h("b", {}, card.name ?? "A face-down card"), " ", cardWords(replay.cards.get(card.name)).join(" ")),
    warnings(replay, candidates),
    h("div", { class: "narrowed" }, lit.length === candidates.length ? folded(choice, buttons, candidates, "Pick a ringed target") : buttons(candidates)),
    h(
      "div",
      { class: "row" },
      smallButton("Back", () => choice.clear()),
      card && smallButton("Card details", () => choice.inspect(card)),
      card && choice.complete && h("span", { class: "hint" }, "Or pick the card again."),
    ),
  ];
}

function choosing(replay, choice, table) {
  const buttons = (options) => h("div", { class: "options" }, options.map((option) => optionButton(choice, table, option, options)));
  if (choice.several) return ticking(choice, buttons);
  if (choice.pointed.length) return narrowed(replay, choice, buttons);
  const [{ options }, plays] = [choice.decision, choice.plays()];
  const rest = plays.filter((option) => !choice.keys(option).length);
  const onCards = [...plays, ...options.filter((option) => !plays.includes(option))].filter((option) => !rest.includes(option));
  const isWorthListing = onCards.some((option) => plays.includes(option));
  return [searchable(rest, buttons), folded(choice, buttons, onCards, "Pick a ringed card", isWorthListing ? MOST_UNFOLDED : 0)];
}

/** What to say, and what to offer under it. */
function situation(replay, choice, table) {
  const { view, names } = replay;
  if (choice.decision) return [choice.decision.prompt, choosing(replay, choice, table)];
  if (view.result) {
    const again = h("a", { class: "button", href: address("/play", { game: view.game }) }, "Play again");
    const won = view.result.winners.includes(view.seat);
    const how = view.result.outcome === "win" && ENDINGS[view.result.ended_by];
    const next = h("div", { class: "row" }, button("Watch the replay", () => replay.go(replay.opening)), !view.branch && button("Study it", () => replay.openStudy()), !view.branch && view.seat !== null && again);
    return [`${won ? "You won" : resultInWords(replay)}.`, [how && h("p", { class: "hint" }, `It ended ${how}.`), next]];
  }
  const back = !replay.following && h("div", {}, button("Back to the live game", () => replay.go(replay.film.end), { class: "primary" }));
  if (choice.pending) return ["It is your decision, but you are looking at an earlier position.", back];
  if (view.status !== "paused") return [`Waiting for ${names[view.decision.seat]}…`, back];
  const pause = replay.film.ofType("match_paused").at(-1);
  return [`${view.clock ? "Play and the clocks have" : "Play has"} stopped for a judge.`, [pause && h("p", {}, h("a", { href: caseAddress(replay, pause.data.dispute) }, "Open the case")), back]];
}

export function decisionPanel(replay, choice, table) {
  const prompt = h("h2", { class: "prompt", "aria-live": "polite", tabindex: -1 });
  const series = h("p", { class: "hint last-game" });
  const body = h("div", { class: "decision-body" });
  const element = h("section", { class: "decision", "aria-label": "The pending decision", hidden: true }, series, dockedChain(replay), prompt, body);
  const [pageTitle, openedOver] = [document.title, !replay.ongoing];

  replay.watch(whenChanged(() => [replay.view, replay.following, replay.film, choice.stamp()], (view) => {
    element.hidden = openedOver || view.status === "waiting" || (view.seat === null && view.scripted);
    if (element.hidden) return;
    const focused = body.contains(document.activeElement) && focusedElement();
    const [words, offered] = situation(replay, choice, table);
    if (prompt.textContent !== words) prompt.textContent = words;
    const lastGame = replay.following && lastGameInWords(replay);
    fill(series, h("b", {}, lastGame), " ", seriesInWords(replay)).hidden = !lastGame;
    fill(body, offered);
    element.classList.toggle("yours", choice.pending !== null);
    element.ariaBusy = choice.sending;
    element.dataset.decision = choice.decision?.id ?? "";
    document.title = choice.pending ? `Your move · ${pageTitle}` : pageTitle;
    // A tick keeps the focus. After a play it rests on the prompt, where a second press plays nothing.
    const same = choice.decision && choice.several && body.querySelector(`[data-option="${CSS.escape(focused?.dataset?.option)}"]`);
    if (focused) (same || prompt).focus({ preventScroll: true });
  }));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && choice.clear());
  return element;
}
