import { path, post } from "../api.js";
import { $, h } from "../dom.js";
import { me } from "../session.js";
import { onSubmit } from "../ui/forms.js";
import { badge, load, paged } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { named } from "../ui/formatting.js";

const entry = ({ id, name, organiser }) =>
  h(
    "div",
    { class: "entry" },
    h("a", { class: "entry-title", href: path`/tournaments/${id}` }, named(name)),
    h("span", { class: "entry-side" }, organiser === me?.id && badge("You organise it", "info")),
    h("p", { class: "entry-note" }, named(id)),
  );

load($("#results"), () => paged("/v1/tournaments", {}, (items) => list(items, entry), "No tournament has been set up yet."));

if ($("#create")) {
  onSubmit($("#create"), async (values) => location.assign(path`/tournaments/${(await post("/v1/tournaments", values)).id}`));
}
