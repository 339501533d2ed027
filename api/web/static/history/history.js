import { $, h } from "../dom.js";
import { filters, valuesOf } from "../ui/forms.js";
import { load, paged } from "../ui/loading.js";
import { exportsCsv } from "../ui/tables.js";
import { didYouMean, queryOf, suggestValues } from "./filters.js";
import { matchList } from "./matches.js";

const form = $("#filters");

suggestValues(form);
exportsCsv($("#export"), "matches", () => ["/v1/matches", queryOf(valuesOf(form))]);
filters(form, (values) => {
  const none = Object.keys(values).length
    ? "No match fits these filters. Clear some of them to see more."
    : ["There are no matches yet. ", h("a", { href: "/play" }, "Play the first one"), "."];
  load($("#results"), () => paged("/v1/matches", { ...queryOf(values), limit: 25 }, matchList, none, didYouMean));
});
