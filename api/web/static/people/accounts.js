// The admin's page: everyone's accounts, and the redaction of what they wrote.

import { path, post, send } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { $, button, fill, h, toast } from "../dom.js";
import { me, ROLES } from "../session.js";
import { field, filters, onSubmit, select } from "../ui/forms.js";
import { playerLink } from "../ui/links.js";
import { load, paged } from "../ui/loading.js";
import { list, table } from "../ui/tables.js";
import { named, spaced, titled } from "../ui/formatting.js";
import { linkFor } from "./secrets.js";

function manage(account) {
  const { id, name } = account;
  const route = path`/v1/accounts/${id}`;
  const role = select({}, ROLES.map((each) => [each, titled(each)]));
  role.value = account.role;
  const outcome = h("div", { class: "stack tight", "aria-live": "polite" });

  async function setRole() {
    if (role.value === account.role) return fill(outcome, h("p", { class: "notice" }, `${name} has that role already.`));
    if (id === me.id && !confirm("Give up being an admin? Only another admin can give the role back.")) return;
    await send("PATCH", route, { body: { role: role.value } });
    if (id === me.id) return location.assign("/account");
    fill(outcome, h("p", { class: "notice good" }, `${name} now has the role ${spaced(role.value)}. Their unused links are cancelled.`));
    const wasFromRoster = account.from_roster;
    Object.assign(account, { role: role.value, from_roster: false });
    showAccounts();
    if (!wasFromRoster) return;
    outcome.append(h("p", {}, "They are also signed out everywhere, as their organiser could sign in as them. Send them this link."));
    outcome.append(await linkFor(id, name));
  }

  async function erase() {
    if (!confirm(`Erase ${name} for good? Their words go, and their name is removed from what others wrote. Their matches stay.`)) return;
    await send("DELETE", route);
    if (id === me.id) return location.assign("/");
    dialog.close();
    toast("The name and words are erased. A nickname or misspelling stays until you redact it.", "good");
    showAccounts();
  }

  const acts = { role: setRole, erase, link: async () => fill(outcome, await linkFor(id, name)) };
  const form = h(
    "form",
    { class: "stack" },
    field("New role", role),
    h("p", { class: "row" }, h("button", { value: "role" }, "Set role"), h("button", { value: "link" }, "Make a link"), h("button", { value: "erase", class: "danger" }, "Erase")),
    outcome,
  );
  onSubmit(form, (_, { value }) => {
    fill(outcome);
    return acts[value]();
  });
  const dialog = showDialog(name, form);
}

const COLUMNS = [
  ["Name", ({ id, name }) => playerLink(id, name)],
  ["Role", ({ role }) => titled(role)],
  ["Signs in by", ({ has_password, from_roster }) => (has_password ? "Password" : from_roster ? "Organiser's link" : "Link or token"), "wide-only"],
  [h("span", { class: "visually-hidden" }, "Action"), (account) => button("Manage", () => manage(account), { class: "small", "aria-label": `Manage ${account.name}` }), "number"],
];

function showAccounts() {
  const q = $("#find-accounts").elements.q.value;
  return load($("#accounts"), () => paged("/v1/accounts", { q, limit: 20 }, (items) => table("Accounts", COLUMNS, items), "Nobody fits that."));
}

function redactable(found, phrase) {
  const words = h("p", { class: "prose", dir: "auto" }, found.text);
  const buttons = h("p", { class: "row" }, h("button", { class: "small", value: "phrase" }, "Redact the phrase"), h("button", { class: "small danger", value: "all" }, "Redact all of it"));
  const form = h("form", { class: "entry" }, h("p", { class: "small muted" }, named(found.author_name), " wrote:"), words, buttons);
  return onSubmit(form, async (_, { value }) => {
    if (!confirm(value === "all" ? "Remove this whole text for good?" : `Remove “${phrase}” from this text for good?`)) return;
    found.text = (await post(path`/v1/texts/${found.id}/redactions`, value === "all" ? {} : { phrase })).text;
    fill(words, found.text);
    buttons.remove();
  });
}

filters($("#find-accounts"), showAccounts);

onSubmit($("#add-account"), async (values) => {
  const { id, name } = await post("/v1/accounts", { ...values, with_token: false });
  $("#add-account").reset();
  showAccounts();
  fill($("#add-account [aria-live]"), await linkFor(id, name));
});

onSubmit($("#find-texts"), ({ q }) =>
  load($("#texts"), () => paged("/v1/texts", { q }, (items) => list(items, (found) => redactable(found, q)), "No text holds those words.")));
