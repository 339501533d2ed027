import { get } from "../api.js";
import { $ } from "../dom.js";
import { filters, options, valuesOf } from "../ui/forms.js";
import { keepChecking, load, paged } from "../ui/loading.js";
import { exportsCsv } from "../ui/tables.js";
import { disputeList } from "./disputes.js";
import { REMEDY_NAMES } from "./remedies.js";

const [form, results] = [$("#filters"), $("#results")];
const PAGE = 25;
let [query, listed] = [{}, []];

function show() {
  const none = Object.keys(query).length
    ? "No dispute fits these filters. Clear some of them to see more."
    : "The docket is clear. A player or a judge opens a dispute from any event of a match.";
  listed = [];
  return load(results, () => paged("/v1/disputes", { ...query, limit: PAGE }, (items) => disputeList((listed = items)), none));
}

form.elements.remedy.append(...options(Object.entries(REMEDY_NAMES)));
exportsCsv($("#export"), "docket", () => ["/v1/disputes", valuesOf(form)]);
filters(form, (values) => {
  query = values;
  show();
});

// A new call must reach a judge who leaves the docket open, but not move a longer list under their thumb.
keepChecking(async () => {
  if (listed.length > PAGE || !listed.length && $("[role=alert]", results)) return;
  const { items } = await get("/v1/disputes", { ...query, limit: PAGE });
  if (JSON.stringify(items) !== JSON.stringify(listed)) await show();
}, 10);
