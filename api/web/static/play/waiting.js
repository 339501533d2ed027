// A match with empty seats.

import { address, all, path } from "../api.js";
import { seatBadge } from "../boards/parts.js";
import { fill, h, smallButton } from "../dom.js";
import { whenChanged } from "../match/replay.js";
import { copyable, field } from "../ui/forms.js";
import { complain } from "../ui/states.js";
import { inviteLink, seatBot, shuffled } from "./seating.js";

async function addBot(replay) {
  try {
    const decks = await all(path`/v1/games/${replay.view.game}/decks`, { card_set: replay.view.card_set });
    await seatBot(replay.id, "greedy", shuffled(decks.map((deck) => deck.name)));
    await replay.refresh();
  } catch (problem) {
    complain(problem);
  }
}

function room(replay) {
  const { view, game, id } = replay;
  const { teams } = game.modes.find((mode) => mode.id === view.mode);
  const link = inviteLink(id, view.game);
  const seats = teams.map((_, seat) => h("li", { class: "row" }, seatBadge(seat), replay.names[seat] ?? h("span", { class: "muted" }, "Empty")));
  return [
    h("h2", {}, "Waiting for players"),
    h("ul", { class: "stack tight seats" }, seats),
    field("Invitation link", copyable(link, "Invitation link"), "The game starts here as soon as the last seat is taken."),
    h(
      "div",
      { class: "row" },
      view.seat === null && h("a", { class: "button small primary", href: address("/play", { join: id, game: view.game }) }, "Take a seat"),
      view.seat !== null && smallButton("Seat a bot", () => addBot(replay)),
    ),
  ];
}

export function waitingRoom(replay) {
  const element = h("section", { class: "panel stack waiting", "aria-label": "Seats" });
  replay.watch(whenChanged(() => [replay.view], (view) => {
    element.hidden = view.status !== "waiting";
    fill(element, !element.hidden && room(replay));
  }));
  return element;
}
