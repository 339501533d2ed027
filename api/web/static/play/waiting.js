// A match with empty seats.

import { address } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { seatBadge } from "../boards/parts.js";
import { fill, h, smallButton } from "../dom.js";
import { whenChanged } from "../match/replay.js";
import { me } from "../session.js";
import { copyable, field, formOf } from "../ui/forms.js";
import { complain } from "../ui/loading.js";
import { named } from "../ui/formatting.js";
import { command } from "./commands.js";
import { inviteLink, seatBot } from "./seating.js";

async function addBot(replay, { target, detail: clicks }) {
  // The room is drawn again between the halves of a double click.
  if (clicks > 1) return;
  target.disabled = true;
  try {
    await seatBot(replay.id, "greedy");
    await replay.refresh();
  } catch (problem) {
    complain(problem);
  }
  target.disabled = false;
}

function showCancel(replay) {
  const form = formOf(h("p", {}, "The match will be void for everyone who has sat down, and its invitation will stop working."), "Cancel the match", async () => {
    await command(replay, { type: "cancel" });
    dialog.close();
  });
  const dialog = showDialog("Cancel the match?", form);
}

function room(replay) {
  const { view, game, id } = replay;
  const { teams } = game.modes.find((mode) => mode.id === view.mode);
  const link = inviteLink(id, view.game);
  const seats = teams.map((_, seat) => h("li", { class: "row" }, seatBadge(seat), replay.names[seat] ?? h("span", { class: "muted" }, "Empty")));
  const [isSeated, isCreator] = [view.seat !== null, view.creator === me?.id];
  return [
    h("h2", {}, "Waiting for players"),
    view.invited.length > 0 && h("p", {}, "Paired: ", named(view.invited.join(" v "))),
    h("ul", { class: "stack tight seats" }, seats),
    field("Invitation link", copyable(link, "Invitation link"), "The game starts here as soon as the last seat is taken."),
    h(
      "div",
      { class: "row" },
      !isSeated && h("a", { class: "button small primary", href: address("/play", { join: id, game: view.game }) }, "Take a seat"),
      (isCreator || (isSeated && !view.tournament)) && smallButton("Seat a bot", (event) => addBot(replay, event)),
      (isCreator || (isSeated && view.creator !== "service")) && smallButton("Cancel the match", () => showCancel(replay)),
    ),
  ];
}

function calledOff({ view }) {
  const why = view.result.ended_by === "expired" ? "Nobody took the last seat in time." : "It was cancelled before every seat was taken.";
  const again = h("a", { class: "button primary", href: address("/play", { game: view.game }) }, "Start another");
  return [h("h2", {}, "This match never started"), h("p", {}, why), h("p", {}, again)];
}

export const hasEmptySeat = ({ view, game }) => view.seats.length < game.modes.find((mode) => mode.id === view.mode).seats;

export function waitingRoom(replay) {
  const element = h("section", { class: "panel stack waiting", "aria-label": "Seats" });
  replay.watch(whenChanged(() => [replay.view], (view) => {
    element.hidden = !hasEmptySeat(replay);
    fill(element, !element.hidden && (view.result ? calledOff(replay) : room(replay)));
  }));
  return element;
}
