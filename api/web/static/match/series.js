// Where a best-of-N stands at the page's position.

import { listed } from "../ui/formatting.js";

/** The games that have ended so far, each as its `game_ended` event's data. An annulled game counts as drawn. */
function gamesEnded({ film, position }) {
  const standing = (type) => film.ofType(type).filter((event) => event.position <= position && !event.undone).map((event) => event.data);
  const annulled = standing("game_annulled").map(({ number }) => number);
  return standing("game_ended").map((game) => (annulled.includes(game.number) ? { ...game, winners: [] } : game));
}

/** "Game 2 of 3 · Alice 1, Bob 0". Null for a single game. */
export function seriesInWords(replay) {
  const { view, game, names, board } = replay;
  if (view.best_of === 1 || !board.game_number) return null;
  const [{ teams }, games] = [game.modes.find((mode) => mode.id === view.mode), gamesEnded(replay)];
  const scores = [...new Set(teams)].map((team) => {
    const wins = games.filter(({ winners }) => winners.includes(teams.indexOf(team))).length;
    return `${names.filter((_, seat) => teams[seat] === team).join(" & ")} ${wins}`;
  });
  return `Game ${board.game_number} of ${view.best_of} · ${scores.join(", ")}`;
}

/** How the game before this one ended, while this one has barely begun. */
export function lastGameInWords(replay) {
  const last = gamesEnded(replay).at(-1);
  if (!last || last.number === replay.board.game_number || replay.board.turn > 2) return null;
  return last.winners.length ? `${listed(last.winners.map((seat) => replay.names[seat]))} won game ${last.number}.` : `Game ${last.number} was drawn.`;
}
