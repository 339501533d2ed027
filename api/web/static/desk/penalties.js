import { $ } from "../dom.js";
import { atLeast, me } from "../session.js";
import { filters, valuesOf } from "../ui/forms.js";
import { load, paged } from "../ui/loading.js";
import { exportsCsv } from "../ui/tables.js";
import { penaltyList } from "./disputes.js";

if (me) {
  const none = atLeast("judge") ? "No penalty is on record here." : "You have no penalty here. Only judges see other players'.";
  exportsCsv($("#export"), "penalties", () => ["/v1/penalties", valuesOf($("#filters"))]);
  filters($("#filters"), (values) => load($("#results"), () => paged("/v1/penalties", values, penaltyList, none)));
}
