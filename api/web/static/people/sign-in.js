import { post } from "../api.js";
import { $, fill, h } from "../dom.js";
import { me } from "../session.js";
import { onSubmit } from "../ui/forms.js";
import { parameter } from "../ui/links.js";
import { problemNotice } from "../ui/loading.js";

/** Goes on to the page that sent the visitor here, if it is one of ours. */
async function signIn(credentials) {
  await post("/v1/sessions", credentials, { anonymous: true });
  const next = parameter("next") ?? "/";
  const isOurs = URL.canParse(next, location.origin) && new URL(next, location.origin).href.startsWith(`${location.origin}/`);
  location.replace(isOurs ? new URL(next, location.origin) : "/");
}

function useLink() {
  const link = location.hash.slice(1);
  if (!link || link === "main") return;
  // The token must not stay in the browser's history.
  history.replaceState(null, "", location.pathname + location.search);
  const box = $("#link");
  const offer = (words) => h("button", { type: "button", class: "primary", onclick: use }, words);

  async function use() {
    fill(box, h("p", { class: "notice", role: "status" }, "Signing you in…"));
    try {
      await signIn({ link });
    } catch (error) {
      fill(box, problemNotice(error), error.status !== 401 && offer("Try the link again"));
    }
  }

  box.hidden = false;
  // A link works once, and may be somebody else's that an organiser opened by mistake.
  if (me) fill(box, offer("Sign in with this link instead"));
  else use();
}

useLink();
addEventListener("hashchange", useLink);
onSubmit($("#sign-in"), signIn);
if ($("#register")) {
  onSubmit($("#register"), async (credentials) => {
    await post("/v1/accounts", { ...credentials, with_token: false }, { anonymous: true });
    await signIn(credentials);
  });
}
