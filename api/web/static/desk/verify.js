import { Problem, all, post } from "../api.js";
import { $, fill, h } from "../dom.js";
import { atLeast } from "../session.js";
import { copyable, onSubmit } from "../ui/forms.js";
import { replayAddress } from "../ui/links.js";
import { load } from "../ui/states.js";
import { verdicts } from "./evidence.js";

const [form, drop] = [$("#verify"), $("#drop")];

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

onSubmit(form, async (values) => {
  fill($("#verdicts"));
  const bundle = await values.bundle.text();
  const receipts = values.receipts.name ? receiptsIn(await values.receipts.text()) : [];
  const found = await post("/v1/verifications", { bundle, receipts, fingerprint: values.fingerprint?.trim() });
  const panel = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, found.ok ? "No fault found" : "This record fails"),
    h("p", { class: ["notice", found.ok ? "good" : "bad"] }, `${values.bundle.name} holds match `, h("code", {}, found.match), "."),
    verdicts(found),
    found.ok && atLeast("judge") && importer(bundle),
  );
  fill($("#verdicts"), panel).scrollIntoView({ block: "nearest" });
});

form.elements.bundle.addEventListener("change", () => form.requestSubmit());

// The whole page takes the drop, as a near miss would otherwise open the file in its place.
document.addEventListener("dragover", (event) => (event.preventDefault(), drop.classList.add("over")));
document.addEventListener("dragleave", () => drop.classList.remove("over"));
document.addEventListener("drop", (event) => {
  drop.classList.remove("over");
  if (event.target === form.elements.receipts || !event.dataTransfer.files.length) return;
  event.preventDefault();
  form.elements.bundle.files = event.dataTransfer.files;
  form.requestSubmit();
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
