// The organiser's terms and staff.

import { get, path, post, send } from "../api.js";
import { h, toast } from "../dom.js";
import { field, formOf, select } from "../ui/forms.js";
import { load } from "../ui/loading.js";
import { named, spaced } from "../ui/formatting.js";
import { actionButton, confirmButton } from "../ui/actions.js";
import { adjustableTerms, fixedTerms, termsOf } from "./terms.js";

export function termsForm(followed) {
  const { terms, round, usual_rounds, usual_cut, tables_out, finished } = followed.progress;
  if (finished) return h("p", { class: "muted" }, "The tournament is over.");
  const lists = round ? [terms.decklists, terms.decklists === "closed" && "open"] : undefined;
  const fields = h("div", { class: "fields" }, !round && fixedTerms(terms), adjustableTerms(terms, { rounds: usual_rounds, cut: usual_cut }, lists));
  const form = formOf(fields, "Save the terms", async (values) => {
    await send("PATCH", followed.route, { body: termsOf(values) });
    toast("The terms are saved.");
    await followed.written();
  });
  const finish = () => post(`${followed.route}/finish`).then(() => followed.written());
  return h("div", { class: "stack" }, form, round > 0 && !tables_out && h("p", {}, confirmButton("Finish early", "No more rounds can be paired, and the standings are final.", finish)));
}

export function staffPanel(followed) {
  const members = h("div", { class: "stack tight" });
  const remove = ({ account }) => actionButton("Remove", () => send("DELETE", followed.route + path`/staff/${account}`).then(show), "small");
  const member = (each) => h("p", { class: "row spread" }, h("span", {}, named(each.name), `, ${spaced(each.role)}`), remove(each));
  const show = () => load(members, async () => [h("p", { class: "muted" }, "You are the head judge, unless you appoint one."), (await get(followed.route)).staff.map(member)]);
  const fields = h("div", { class: "fields" }, field("Account's name", h("input", { name: "account", required: true, autocomplete: "off" })), field("As", select({ name: "role" }, [["judge", "Floor judge"], ["head_judge", "Head judge"]])));
  const form = formOf(fields, "Add to the staff", async (values) => {
    await post(`${followed.route}/staff`, values);
    form.reset();
    await show();
  });
  show();
  return h("div", { class: "stack" }, members, form);
}
