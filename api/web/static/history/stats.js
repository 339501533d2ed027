import { $ } from "../dom.js";
import { filters, valuesOf } from "../ui/forms.js";
import { empty, load } from "../ui/states.js";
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
  load($("#results"), () =>
    by === "opponents" && !rest.player
      ? empty("Name a player, to see how they fare against each opponent.")
      : winRates(game, by, queryOf(rest)),
  ),
);
