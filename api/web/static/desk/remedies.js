// The fields of each remedy. A builder takes its row, and gives `fields` to show and `read` for the remedy's values.
// It may also give `follow`, which is called with the remedies before it whenever those change.

import { hasTraits } from "../boards/board.js";
import { h } from "../dom.js";
import { field } from "../ui/forms.js";
import { adjust, move, setTrait } from "./corrections.js";
import { CHOOSE, grid, numberIn } from "./remedy-row.js";
import { rewind } from "./rewind.js";

export const REMEDY_NAMES = {
  rewind: "Rewind",
  reshuffle: "Reshuffle",
  adjust: "Correct a figure",
  move: "Move a card",
  set: "Correct something else",
  extra_time: "Extra time",
  warning: "Warning",
  game_loss: "Game loss",
  match_loss: "Match loss",
  rescind: "Rescind penalties",
  overturn: "Overturn the result",
  void: "Void the match",
};

const PENALTIES = ["warning", "game_loss", "match_loss"];

function forSeat(row, names, blank) {
  const seat = row.select("seat", { required: !blank }, [blank ? ["", blank] : CHOOSE, ...names.entries()]);
  return { fields: field("For", seat), read: () => ({ seat: numberIn(seat) }) };
}

function extraTime(row, names) {
  const [who, minutes] = [forSeat(row, names, "Everyone"), row.number("minutes", { min: 1, max: 1440, value: 3 })];
  return { fields: grid(who.fields, field("Minutes", minutes)), read: () => ({ ...who.read(), seconds: 60 * numberIn(minutes) }) };
}

/** The standings count games, so a series is asked for game by game. */
function overturn(row, names, { best_of, result }) {
  const winnersIn = (control) => (control.value === "draw" ? [] : [numberIn(control)]);
  const winner = row.select("winner", { required: true }, [CHOOSE, ...names.entries(), ["draw", "Nobody: a draw"]]);
  const count = Math.max(best_of, result.games.length);
  if (count === 1) return { fields: field("The winner is", winner), read: () => ({ winners: winnersIn(winner) }) };

  const outcomes = [...names.entries(), ["draw", "Drawn"]];
  const games = Array.from({ length: count }, (_, index) =>
    index < result.games.length
      ? row.select(`game ${index}`, { required: true }, [CHOOSE, ...outcomes, index > 0 && ["none", "Not played"]].filter(Boolean))
      : row.select(`game ${index}`, {}, [["none", "Not played"], ...outcomes]),
  );
  const standing = (game) => game && `Now: ${game.winners.map((seat) => names[seat]).join(" and ") || "drawn"}`;
  return {
    fields: [field("The winner is", winner), grid(games.map((game, index) => field(`Game ${index + 1} goes to`, game, standing(result.games[index]))))],
    read: () => ({ result: { winners: winnersIn(winner), games: games.filter(({ value }) => value !== "none").map(winnersIn) } }),
  };
}

/** The remedies that make sense in this case, by type. */
export function remediesFor(dispute, view) {
  const names = dispute.seats;
  const inPlay = {
    rewind: (row) => rewind(row, dispute),
    reshuffle: (row) => forSeat(row, names, "Everyone"),
    adjust: (row) => adjust(row, dispute),
    move: (row) => move(row, dispute),
    ...(hasTraits(view.game) && { set: (row) => setTrait(row, dispute) }),
    ...(view.clock && { extra_time: (row) => extraTime(row, names) }),
  };
  const wasPenalised = dispute.rulings.some(({ remedies }) => remedies.some((kind) => PENALTIES.includes(kind)));
  const explained = (words) => () => ({ fields: h("p", { class: "small muted" }, words) });
  return {
    ...(view.result ? { overturn: (row) => overturn(row, names, view) } : inPlay),
    ...Object.fromEntries(PENALTIES.map((penalty) => [penalty, (row) => forSeat(row, names)])),
    ...(wasPenalised && { rescind: explained("Strikes the first ruling's penalties from the record and from the result.") }),
    ...(view.result?.outcome !== "void" && { void: explained("The match counts for nothing, in ratings and in standings.") }),
  };
}
