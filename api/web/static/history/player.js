import { address, get, path } from "../api.js";
import { penaltyList } from "../desk/disputes.js";
import { $, fill, h } from "../dom.js";
import { gameName } from "../session.js";
import { filters } from "../ui/forms.js";
import { load, paged } from "../ui/loading.js";
import { counted, modeName, tally } from "../ui/formatting.js";
import { ratingGraph } from "./rating-graph.js";
import { matchList } from "./matches.js";
import { winRates } from "./rates.js";

const player = $("#player").dataset.id;

/** A button for each rating, the most played first, and the chosen one's graph. */
function ratingsPanel(ratings) {
  const shown = h("div", { class: "stack tight" });
  const title = ({ game, mode }) => [gameName(game), ratings.filter((each) => each.game === game).length > 1 && modeName(mode)].filter(Boolean).join(" ");

  function show(rating) {
    for (const [index, button] of buttons.entries()) button.ariaPressed = ratings[index] === rating;
    const leaderboard = h("a", { href: address("/leaderboards", { game: rating.game, mode: rating.mode }) }, "Leaderboard");
    fill(shown, h("div", { class: "row spread" }, h("h2", {}, `Rating in ${title(rating)}`), leaderboard), ratingGraph(rating.history, title(rating)));
  }

  const buttons = ratings.map((rating) =>
    h("button", { type: "button", onclick: () => show(rating) }, title(rating), h("strong", {}, rating.rating.toFixed(1)), h("small", {}, tally(rating))),
  );
  show(ratings[0]);
  return h("section", { class: "panel stack" }, h("div", { class: "ratings" }, buttons), shown);
}

const matches = (items) => matchList(items, player);
load($("#matches"), () => paged("/v1/matches", { player, limit: 10 }, matches, "No matches that you may see."));

await load($("#ratings"), async () => {
  const record = await get(path`/v1/players/${player}`);
  const { matches, wins, losses, draws, ratings, penalties } = record;
  fill($("#tally"), `${counted(matches, "match", "matches")}: ${wins} won, ${losses} lost, ${draws} drawn`);
  if (penalties.length) fill($("#penalties"), $("#penalties h2"), penaltyList(penalties)).hidden = false;
  const [mostPlayed] = ratings.sort((a, b) => b.matches - a.matches);
  if (mostPlayed) $("#filters").elements.game.value = mostPlayed.game;
  return ratings.length > 0 && ratingsPanel(ratings);
});

filters($("#filters"), ({ game, by }) => {
  $("#all-rates").href = address("/stats", { game, by, player: $("h1").textContent });
  load($("#rates"), () => winRates(game, by, { player, limit: 12 }));
});
