import { Problem, all, post } from "../api.js";
import { $, fill, h } from "../dom.js";
import { atLeast } from "../session.js";
import { copyable, onSubmit, valuesOf } from "../ui/forms.js";
import { replayAddress } from "../ui/links.js";
import { load } from "../ui/loading.js";
import { verdicts } from "./evidence.js";

const [form, drop, shown] = [$("#verify"), $("#drop"), $("#verdicts")];

/** A list of receipts, or one on each line. A command's whole reply serves as its receipt. */
function receiptsIn(text) {
  const parse = (parts) => parts.flatMap((part) => JSON.parse(part)).map((item) => item.receipt ?? item);
  for (const parts of [[text], text.split("\n").filter((line) => line.trim())]) {
    try {
      if (parse(parts).length) return parse(parts);
    } catch {
      continue;
    }
  }
  throw new Problem({ status: 422, detail: "the receipts file holds no receipts; choose the file that the player saved from the match" });
}

const importer = (bundle) =>
  onSubmit(h("form", { class: "stack" }, h("p", {}, h("button", {}, "Import it, to replay here"))), async () =>
    location.assign(replayAddress((await post("/v1/imports", { bundle })).id)),
  );

const viewer = (bundle) =>
  onSubmit(h("form", { class: "stack tight" }, h("p", {}, h("button", { class: "primary" }, "Open it in the viewer")), h("p", { class: "small muted" }, "This keeps it here for an hour, at an address that only you get.")), async () =>
    location.assign(replayAddress((await post("/v1/opened-bundles", { bundle }, { anonymous: true })).id)),
  );

async function textOf(file) {
  try {
    return await file.text();
  } catch {
    throw new Problem({ status: 422, detail: `${file.name} has changed or moved since you chose it; choose it again` });
  }
}

/** A record that is sound in itself may still not be the one that the fingerprint or the receipts vouch for. */
function headline({ ok, consistent, rules, signer }) {
  if (ok) return "No fault found";
  if ([consistent, rules].some(({ status }) => status === "failed")) return "This record fails";
  return signer.status === "failed" ? "This record fails the check of its signer" : "This record does not match the receipts";
}

async function verdictOn(values) {
  const bundle = await textOf(values.bundle);
  const receipts = values.receipts.name ? receiptsIn(await textOf(values.receipts)) : [];
  const found = await post("/v1/verifications", { bundle, receipts, fingerprint: values.fingerprint?.trim() || undefined });
  const isOlder = receipts.length > 0 && found.receipts.status === "not checked";
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, headline(found)),
    h("p", { class: ["notice", found.ok ? "good" : "bad"] }, `${values.bundle.name} holds match `, h("code", {}, found.match), "."),
    isOlder && h("p", { class: "notice warn" }, "The receipts are newer than this bundle. Export the match again to see what was added."),
    verdicts(found),
    found.ok && viewer(bundle),
    found.ok && atLeast("judge") && importer(bundle),
  );
}

// A verdict is about the form as it was sent. Any change takes it away, and drops an answer that is still to come.
const forget = () => load(fill(shown), () => null);

async function check() {
  if (!form.elements.bundle.files.length) return;
  await load(fill(shown), () => verdictOn(valuesOf(form)));
  shown.scrollIntoView({ block: "nearest" });
}

$("button", form).disabled = false;
form.addEventListener("submit", (event) => (event.preventDefault(), check()));
form.addEventListener("input", forget);
form.addEventListener("change", ({ target }) => target.type === "file" && check());
// Choosing a file of the same name again is no `change`, though it may have been edited.
form.addEventListener("cancel", check);

// The whole page takes the drop, as a near miss would otherwise open the file in its place.
document.addEventListener("dragover", (event) => (event.preventDefault(), drop.classList.add("over")));
document.addEventListener("dragleave", () => drop.classList.remove("over"));
document.addEventListener("drop", (event) => {
  drop.classList.remove("over");
  if (event.target === form.elements.receipts || !event.dataTransfer.files.length) return;
  event.preventDefault();
  form.elements.bundle.files = event.dataTransfer.files;
  check();
});

load($("#keys"), async () => {
  const [current, ...earlier] = await all("/v1/keys");
  return h(
    "div",
    { class: "stack tight" },
    copyable(current.id, "The current key's fingerprint"),
    earlier.map(({ id }) => h("p", { class: "small" }, "Earlier: ", h("code", {}, id))),
  );
});
