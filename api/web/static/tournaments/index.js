import { path, post } from "../api.js";
import { $, fill, h } from "../dom.js";
import { games, me, usualGame } from "../session.js";
import { field, onSubmit } from "../ui/forms.js";
import { badge, load, paged } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { named } from "../ui/formatting.js";
import { adjustableTerms, fixedTerms, termsOf } from "./terms.js";

const entry = ({ id, name, organiser }) =>
  h(
    "div",
    { class: "entry" },
    h("a", { class: "entry-title", href: path`/tournaments/${id}` }, named(name)),
    h("span", { class: "entry-side" }, organiser === me?.id && badge("You organise it", "info")),
    h("p", { class: "entry-note" }, named(id)),
  );

load($("#results"), () => paged("/v1/tournaments", {}, (items) => list(items, entry), "No tournament has been set up yet."));

function creating(form) {
  const terms = $("#terms");
  const date = field("Format as on", h("input", { type: "date", name: "as_of", max: "9999-12-31" }), "Empty for today's.");
  const usual = { best_of: 3, level: "casual", online: false, cut: 0, round_minutes: 60, decklists: "none" };
  fill(terms, h("div", { class: "fields" }, date, fixedTerms(usual), adjustableTerms(usual)));

  function reveal() {
    terms.hidden = terms.disabled = !form.elements.game.value;
    date.hidden = form.elements.as_of.disabled = !games.find(({ id }) => id === form.elements.game.value)?.dated;
  }

  form.elements.game.value = usualGame();
  form.elements.game.addEventListener("change", reveal);
  reveal();
  onSubmit(form, async (values) => location.assign(path`/tournaments/${(await post("/v1/tournaments", values.game ? termsOf(values) : values)).id}`));
}

if ($("#create")) creating($("#create"));
