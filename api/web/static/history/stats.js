import { address, path } from "../api.js";
import { $, fill, h } from "../dom.js";
import { me, usualGame } from "../session.js";
import { filters, valuesOf } from "../ui/forms.js";
import { empty, load } from "../ui/loading.js";
import { exportsCsv } from "../ui/tables.js";
import { queryOf, suggestValues } from "./filters.js";
import { gameRates, ratesRoute, winRates } from "./rates.js";

const BY_MATCH = ["decks", "cards", "opponents"];

const form = $("#filters");

// Older links choose the table with `by`, which is now history's filter for whose doing an event was.
const asked = new URLSearchParams(location.search);
if (BY_MATCH.includes(asked.get("by")) && !asked.has("show")) {
  history.replaceState(null, "", address(location.pathname, { ...Object.fromEntries(asked), show: asked.get("by"), by: null }));
}

form.elements.game.value = usualGame();
suggestValues(form);
exportsCsv($("#export"), "win-rates", () => {
  const { game, show, ...rest } = valuesOf(form);
  return [ratesRoute(game, show), queryOf(rest)];
});
filters(form, ({ game, show, ...rest }) => {
  const file = (name) => h("a", { href: address(path`/v1/datasets/${game}/${name}`, queryOf(rest)), download: `${name}.csv` }, `${name}.csv`);
  fill($("#datasets"), "The rows behind these figures:", ["games", "cards"].map(file));
  load($("#results"), async () => {
    if (!BY_MATCH.includes(show)) return gameRates(game, show, queryOf(rest), rest);
    if (show === "opponents" && !rest.player) return empty("Name a player, to see how they fare against each opponent.");
    const onlyMine = me && rest.opponent && !rest.player;
    const scope = h("p", { class: "small muted" }, "With no player named, these are your own matches against that opponent.");
    return [await winRates(game, show, queryOf(rest), rest), onlyMine && scope];
  });
});
