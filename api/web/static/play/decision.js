// The pending decision in words, with every option as a button.

import { address } from "../api.js";
import { cardWords } from "../boards/details.js";
import { cardAt } from "../boards/reading.js";
import { button, fill, h, smallButton } from "../dom.js";
import { caseAddress, resultInWords } from "../match/heading.js";
import { pointing } from "../match/plays.js";
import { whenChanged } from "../match/replay.js";

// A phone's list lies over the board.
const MOST_UNFOLDED = matchMedia("(max-width: 56rem)").matches ? 2 : 5;
// The option that a player nearly always wants, where there is one.
const USUAL = ["pay", "pass"];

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
  if (options.length <= most) return buttons(options);
  const ontoggle = ({ target }) => (choice.unfolded = target.open);
  return h("details", { open: choice.unfolded, ontoggle }, h("summary", {}, `${words}, or see the list (${options.length})`), buttons(options));
}

function narrowed(replay, choice, buttons) {
  const card = cardAt(replay.board, choice.pointed[0]);
  const { candidates, lit } = choice;
  return [
    card && h("p", { class: "hint" }, h("b", {}, card.name ?? "A face-down card"), " ", cardWords(replay.cards.get(card.name)).join(" ")),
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
  return [buttons(rest), folded(choice, buttons, onCards, "Pick a ringed card", isWorthListing ? MOST_UNFOLDED : 0)];
}

/** What to say, and what to offer under it. */
function situation(replay, choice, table) {
  const { view, names } = replay;
  if (choice.decision) return [choice.decision.prompt, choosing(replay, choice, table)];
  if (view.result) {
    const again = h("a", { class: "button", href: address("/play", { game: view.game }) }, "Play again");
    const won = view.result.winners.includes(view.seat);
    return [`${won ? "You won" : resultInWords(replay)}.`, h("div", { class: "row" }, button("Watch the replay", () => replay.go(replay.opening)), again)];
  }
  const back = !replay.following && h("div", {}, button("Back to the live game", () => replay.go(replay.film.end), { class: "primary" }));
  if (choice.pending) return ["It is your decision, but you are looking at an earlier position.", back];
  if (view.status !== "paused") return [`Waiting for ${names[view.decision.seat]}…`, back];
  const pause = replay.film.ofType("match_paused").at(-1);
  return [`${view.clock ? "Play and the clocks have" : "Play has"} stopped for a judge.`, [pause && h("p", {}, h("a", { href: caseAddress(replay, pause.data.dispute) }, "Open the case")), back]];
}

export function decisionPanel(replay, choice, table) {
  const prompt = h("h2", { class: "prompt", "aria-live": "polite", tabindex: -1 });
  const body = h("div", { class: "decision-body" });
  const element = h("section", { class: "decision", "aria-label": "The pending decision", hidden: true }, prompt, body);
  const [pageTitle, openedOver] = [document.title, !replay.ongoing];

  replay.watch(whenChanged(() => [replay.view, replay.following, replay.film, choice.stamp()], (view) => {
    element.hidden = openedOver || view.status === "waiting" || (view.seat === null && (view.scripted || view.result !== null));
    if (element.hidden) return;
    const focused = body.contains(document.activeElement) && document.activeElement;
    const [words, offered] = situation(replay, choice, table);
    if (prompt.textContent !== words) prompt.textContent = words;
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
