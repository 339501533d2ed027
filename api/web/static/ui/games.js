// What the API says of a game, asked for once.

import { all, get, path } from "../api.js";

function once(ask) {
  const answers = new Map();
  return (id) => {
    if (!answers.has(id)) {
      answers.set(id, ask(id));
      answers.get(id).catch(() => answers.delete(id));
    }
    return answers.get(id);
  };
}

export const gameOf = once((id) => get(path`/v1/games/${id}`));

export const clausesOf = once((id) => all(path`/v1/games/${id}/rules`));

export const cardsOf = once((id) => all(path`/v1/games/${id}/cards`));

export const decksOf = once((id) => all(path`/v1/games/${id}/decks`));
