import { get } from "../api.js";
import { $, fill, h } from "../dom.js";
import { filters, options, valuesOf } from "../ui/forms.js";
import { complain, keepChecking, load, paged } from "../ui/loading.js";
import { exportsCsv } from "../ui/tables.js";
import { callList, disputeList } from "./disputes.js";
import { REMEDY_NAMES } from "./remedies.js";

const [form, results] = [$("#filters"), $("#results")];
const PAGE = 25;
let [query, listed] = [{}, []];

/** A call at a paper table has a player, a tournament and a status, and fits no other filter. */
async function showCalls() {
  const { player, tournament, status, ...others } = valuesOf(form);
  const canFit = !Object.keys(others).length && status !== "open" && status !== "claimed";
  const wanted = { player, tournament, status, limit: 10 };
  const any = canFit && (await get("/v1/calls", { ...wanted, limit: 1 })).items.length > 0;
  fill($("#calls"), any && [h("h2", {}, "Calls at tournament tables"), await paged("/v1/calls", wanted, callList, "")]);
}

function show() {
  const none = Object.keys(query).length
    ? "No dispute fits these filters. Clear some of them to see more."
    : "The docket is clear. A player or a judge opens a dispute from any event of a match.";
  listed = [];
  showCalls().catch(complain);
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
