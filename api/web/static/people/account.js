import { all, path, post, send } from "../api.js";
import { $, fill, h, toast } from "../dom.js";
import { me } from "../session.js";
import { copyable, onSubmit } from "../ui/forms.js";
import { load } from "../ui/states.js";
import { table } from "../ui/tables.js";
import { spaced, when } from "../ui/words.js";

const KINDS = { bearer: "Token", session: "Browser", link: "Unused link" };

const change = (account, body) => send("PATCH", path`/v1/accounts/${account}`, { body });

const secret = (name, text) =>
  h("div", { class: "notice good stack tight" }, h("p", {}, `${name}. It is shown only now.`), copyable(text, name));

async function linkFor(account, name) {
  const { link } = await post(path`/v1/accounts/${account}/links`);
  return secret(`A sign-in link for ${name}`, link);
}

function revoker({ id, kind }) {
  const button = h("button", { class: "small", "aria-label": `Revoke ${KINDS[kind].toLowerCase()} ${id.slice(0, 8)}` }, "Revoke");
  return onSubmit(h("form", {}, button), async () => {
    await send("DELETE", path`/v1/tokens/${id}`);
    // It may have been this browser's own.
    if (kind === "session") return location.reload();
    toast("Revoked.");
    await showTokens();
  });
}

function showTokens() {
  const columns = [
    ["Kind", ({ kind }) => KINDS[kind]],
    ["Id", ({ id }) => h("code", {}, id.slice(0, 8)), "wide-only"],
    ["Made", ({ created_at }) => when(created_at)],
    [h("span", { class: "visually-hidden" }, "Action"), revoker, "number"],
  ];
  return load($("#tokens"), async () => table("Tokens", columns, await all("/v1/tokens")));
}

showTokens();

onSubmit($("#sign-out"), async () => {
  await send("DELETE", "/v1/sessions");
  sessionStorage.clear();
  location.assign("/");
});

onSubmit($("#rename"), async (values) => {
  await change(me.id, values);
  location.reload();
});

onSubmit($("#password"), async (values) => {
  await change(me.id, values);
  $("#password").reset();
  toast("Your password is set.");
  await showTokens();
});

onSubmit($("#issue"), async (_, { value }) => {
  const issued = value === "link" ? await linkFor(me.id, "you") : secret("Your new token", (await post("/v1/tokens")).token);
  fill($("#issued"), issued);
  await showTokens();
});

if ($("#manage")) {
  onSubmit($("#add-account"), async (values) => {
    const { id, name } = await post("/v1/accounts", values);
    fill($("#add-account [aria-live]"), await linkFor(id, name));
  });

  onSubmit($("#manage"), async ({ name, role }, { value }) => {
    const outcome = fill($("#manage [aria-live]"));
    const done = (words) => fill(outcome, h("p", { class: "notice good" }, words));
    if (value === "link") fill(outcome, await linkFor(name, name));
    if (value === "role") done(`${(await change(name, { role })).name} now has the role ${spaced(role)}.`);
    if (value === "erase" && confirm(`Erase the name and words of ${name} for good? Their matches stay.`)) {
      await send("DELETE", path`/v1/accounts/${name}`);
      done("The name and words are erased.");
    }
  });
}
