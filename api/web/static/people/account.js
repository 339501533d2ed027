import { all, path, post, send } from "../api.js";
import { $, fill, h, toast } from "../dom.js";
import { me } from "../session.js";
import { onSubmit } from "../ui/forms.js";
import { load } from "../ui/loading.js";
import { table } from "../ui/tables.js";
import { when } from "../ui/formatting.js";
import { linkFor, secret } from "./secrets.js";

const KINDS = { bearer: "Token", session: "Browser", link: "Unused link" };

const change = (body) => send("PATCH", path`/v1/accounts/${me.id}`, { body });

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
  await change(values);
  location.reload();
});

onSubmit($("#password"), async (values) => {
  await change(values);
  $("#password").reset();
  toast("Your password is set.");
  await showTokens();
});

onSubmit($("#issue"), async (_, { value }) => {
  const issued = value === "link" ? await linkFor(me.id, "you") : secret("Your new token", (await post("/v1/tokens")).token);
  fill($("#issued"), issued);
  await showTokens();
});
