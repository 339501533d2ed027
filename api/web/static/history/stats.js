import { $, h } from "../dom.js";
import { me } from "../session.js";
import { filters, valuesOf } from "../ui/forms.js";
import { empty, load } from "../ui/loading.js";
import { exportsCsv } from "../ui/tables.js";
import { queryOf, suggestValues } from "./filters.js";
import { ratesRoute, winRates } from "./rates.js";

const form = $("#filters");

suggestValues(form);
exportsCsv($("#export"), "win-rates", () => {
  const { game, by, ...rest } = valuesOf(form);
  return [ratesRoute(game, by), queryOf(rest)];
});
filters(form, ({ game, by, ...rest }) =>
  load($("#results"), async () => {
    if (by === "opponents" && !rest.player) return empty("Name a player, to see how they fare against each opponent.");
    const onlyMine = me && rest.opponent && !rest.player;
    const scope = h("p", { class: "small muted" }, "With no player named, these are your own matches against that opponent.");
    return [await winRates(game, by, queryOf(rest)), onlyMine && scope];
  }),
);
