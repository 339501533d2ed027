// Win rates by deck, card or opponent.

import { address, path } from "../api.js";
import { h } from "../dom.js";
import { cardLink, playerLink } from "../ui/links.js";
import { paged } from "../ui/loading.js";
import { table } from "../ui/tables.js";
import { percent, tally } from "../ui/formatting.js";

export const ratesRoute = (game, by) => path`/v1/stats/${game}/${by}`;

const bar = ({ win_rate }) =>
  h("span", { class: "rate" }, h("span", { style: { "--share": percent(win_rate) } }), h("span", {}, percent(win_rate)));

export function winRates(game, by, query) {
  const subjects = {
    decks: ["Deck", ({ name }) => h("a", { href: address("/matches", { game, deck: name, player: query.player, opponent: query.opponent }) }, name)],
    cards: ["Card", ({ name }) => cardLink(game, name)],
    opponents: ["Opponent", ({ player, name }) => playerLink(player, name)],
  };
  const columns = [
    subjects[by],
    ["Matches", (row) => row.matches, "number wide-only"],
    ["W–L–D", (row) => tally({ ...row, losses: row.matches - row.wins - row.draws }), "number"],
    ["Win rate", bar, "number"],
  ];
  const none = "No finished match fits. Try another game, or fewer filters.";
  return paged(ratesRoute(game, by), query, (rows) => table("Win rates", columns, rows), none);
}
