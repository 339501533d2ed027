// Creating a match, or joining one by invitation.

import { address, all, get, path, post, Problem } from "../api.js";
import { $, fill, h } from "../dom.js";
import { gameName, games, me } from "../session.js";
import { field, formOf, select } from "../ui/forms.js";
import { decksOf, gameOf } from "../ui/games.js";
import { replayAddress } from "../ui/links.js";
import { problemNotice } from "../ui/loading.js";
import { clockText, listed, modeName, sentence } from "../ui/formatting.js";
import { checkDeck, deckChoice, deckPicker, listOf } from "./decks.js";
import { seatBot, takeSeat } from "./seating.js";
import { termsFields } from "./terms.js";

const OPPONENTS = [["greedy", "A bot", "It plays the best move that it sees."], ["search", "A stronger bot", "It looks ahead before it moves."], ["random", "A random bot", "It plays anything legal."], ["friend", "A friend", "You get a link to send."]];

const root = $("#play");
const query = new URLSearchParams(location.search);

const choices = (legend, name, options, chosen, onchange) => h(
  "fieldset",
  { onchange },
  h("legend", {}, legend),
  h("div", { class: "choices" }, options.map(([value, label, about]) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen }), h("span", {}, h("b", {}, label), about && h("small", {}, about))))),
);

/** Before the match is made, so that none is left waiting for a bot that cannot sit. */
async function refuseIllegal(game, sample, terms) {
  const { problems } = await checkDeck(game, listOf(sample), terms);
  if (problems.length) throw new Problem({ status: 422, detail: `the bot cannot play ${sample.name} here: ${listed(problems.map(({ message }) => message))}` });
}

async function newMatchForm(gameId) {
  const [game, decks] = await Promise.all([gameOf(gameId), decksOf(gameId)]);
  const terms = termsFields(game);
  const deck = deckPicker(gameId, decks, terms.forDecks);
  terms.watch(deck.recheck);
  const botDeck = select({}, [["", "Any sample deck"], ...decks.map(deckChoice)]);
  const botField = field("The bot's deck", botDeck);
  const opponents = choices("Against", "opponent", OPPONENTS, "greedy", ({ target }) => (botField.hidden = target.value === "friend"));
  // If a later step is refused, the next attempt carries on with the same match.
  let begun = {};

  const form = formOf([terms.mode, opponents, deck.element, botField, terms.more], "Start the match", async () => {
    const [own, asked, opponent] = [await deck.checked(), terms.read(), form.elements.opponent.value];
    const forBot = opponent !== "friend" && decks.find(({ name }) => name === botDeck.value);
    if (forBot) await refuseIllegal(gameId, forBot, terms.forDecks());
    const plan = JSON.stringify([own, asked]);
    if (begun.plan !== plan) begun = { plan, id: (await post("/v1/matches", asked)).id, seats: 0 };
    const seats = opponent === "friend" ? 1 : game.modes.find((mode) => mode.id === asked.mode).seats;
    for (; begun.seats < seats; begun.seats += 1) {
      await (begun.seats ? seatBot(begun.id, opponent, botDeck.value || undefined) : takeSeat(begun.id, own));
    }
    location.assign(replayAddress(begun.id));
  });
  return form;
}

async function ownMatches() {
  const pages = await Promise.all(["live", "paused", "waiting"].map((status) => get("/v1/matches", { player: me.id, status, limit: 10 })));
  const line = ({ id, game, status, seats, to_decide }) => {
    const others = seats.filter((seat) => seat.player !== me.id).map((seat) => seat.name);
    const yours = status === "live" && seats[to_decide]?.player === me.id;
    const link = h("a", { href: replayAddress(id) }, gameName(game), others.length > 0 && ` with ${listed(others)}`);
    return h("li", { class: "row spread" }, link, h("span", { class: ["badge", yours && "good"] }, yours ? "Your move" : status));
  };
  const matches = pages.flatMap((page) => page.items).filter(({ origin }) => origin !== "scenario");
  return matches.length > 0 && h("section", { class: "panel stack tight" }, h("h2", {}, "Your games"), h("ul", { class: "stack tight seats" }, matches.map(line)));
}

async function creating() {
  const holder = h("div", {});
  let wanted = games.find((game) => game.id === query.get("game"))?.id ?? games[0].id;
  async function choose(gameId) {
    [wanted, holder.inert] = [gameId, true];
    const form = await newMatchForm(gameId).catch(problemNotice);
    if (wanted === gameId) fill(holder, form).inert = false;
  }
  const picker = choices("Game", "game", games.map(({ id, name }) => [id, name]), wanted, ({ target }) => {
    history.replaceState(null, "", address("/play", { game: target.value }));
    choose(target.value);
  });
  const [own] = await Promise.all([ownMatches(), choose(wanted)]);
  return [own, h("section", { class: "panel stack" }, h("h2", {}, "A new match"), picker, holder)];
}

/** Why the visitor cannot sit, as a page of its own. `view` is null for a match that they may not see. */
function noSeat(match, view, problem) {
  const links = [view && h("a", { class: "button", href: replayAddress(match) }, "See the match"), h("a", { class: "button", href: "/play" }, "Start a match of your own")];
  // The server does not tell a private match from a missing one.
  const why = problem.status === 404 ? "This invitation is not open to you. Its match is private and already full, cancelled or meant for other players, or the link is wrong." : sentence(problem.detail);
  return h("section", { class: "panel stack" }, h("h2", {}, "There is no seat for you"), h("p", {}, why), h("p", { class: "row" }, links));
}

async function joining(match) {
  // A private match shows nothing but its terms until one has a seat in it.
  const view = await get(path`/v1/matches/${match}`).catch((problem) => {
    if (problem.status !== 404) throw problem;
    return null;
  });
  if (view && view.seat !== null) return location.replace(replayAddress(match));
  let terms;
  try {
    terms = await get(path`/v1/matches/${match}/invitation`);
  } catch (problem) {
    if (![403, 404, 409].includes(problem.status)) throw problem;
    return noSeat(match, view, problem);
  }
  const { game, mode, options, card_set } = terms;
  const deck = deckPicker(game, await all(path`/v1/games/${game}/decks`, { card_set }), () => ({ mode, options, card_set }));
  const about = [modeName(mode), `best of ${terms.best_of}`, terms.rated ? "rated" : "unrated", terms.clock && clockText(terms.clock)];
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, `Join ${view?.seats.length ? listed(view.seats.map((seat) => seat.name)) : "a match"} in ${gameName(game)}`),
    h("p", { class: "muted" }, `Terms: ${about.filter(Boolean).join(", ")}.`),
    formOf(terms.registered ? h("p", {}, "You play the list that you registered.") : deck.element, "Take my seat", async () => {
      try {
        await takeSeat(match, terms.registered ? {} : await deck.checked());
        location.assign(replayAddress(match));
      } catch (problem) {
        // Somebody else may have taken the seat while this visitor chose a deck.
        if (problem.status !== 404 && problem.status !== 409) throw problem;
        fill(root, await joining(match));
      }
    }),
  );
}

const trouble = (problem) => [problemNotice(problem), h("p", {}, h("a", { href: "/play" }, "Start a match of your own"))];
(query.get("join") ? joining(query.get("join")) : creating()).catch(trouble).then((content) => fill(root, content));
