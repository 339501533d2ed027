// Forms that write, and filters that live in the address.

import { address } from "../api.js";
import { $, button, fill, h, toast } from "../dom.js";
import { problemNotice } from "./loading.js";

export const field = (name, control, hint) =>
  h("label", { class: "field" }, h("span", {}, name), control, hint && h("small", {}, hint));

/** Each choice is [value, words]. */
export const options = (choices) => choices.map(([value, words]) => h("option", { value: String(value) }, words));

export const select = (attrs, choices) => h("select", attrs, options(choices));

/** Replaces a select's choices, and keeps the chosen one if it is still there. */
export function offer(control, choices, chosen = control.value) {
  fill(control, options(choices));
  if (choices.some(([value]) => String(value) === chosen)) control.value = chosen;
}

/** The fields that are filled in. */
export const valuesOf = (form) => Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));

/** Runs `act` on submit, once at a time. A refusal shows in the form, which keeps what was typed. */
export function onSubmit(form, act) {
  let notice = null;
  // Pages arrive with these buttons off: pressed before now, one would reload the page and lose what was typed.
  for (const control of form.querySelectorAll("button")) control.disabled = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    notice?.remove();
    try {
      await act(valuesOf(form), event.submitter);
    } catch (error) {
      form.append((notice = problemNotice(error)));
      notice.scrollIntoView({ block: "nearest" });
    }
    form.removeAttribute("aria-busy");
  });
  return form;
}

export const formOf = (fields, words, act) =>
  onSubmit(h("form", { class: "stack" }, fields, h("div", {}, h("button", { class: "primary" }, words))), act);

export const remember = (query) => history.replaceState(null, "", address(location.pathname, query));

function restore(form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const control = form.elements.namedItem(name);
    if (!control) continue;
    // Some choices arrive later, and a value that is none of them is for the server to refuse by name.
    if (control.options && ![...control.options].some((option) => option.value === value)) {
      control.append(...options([[value, value]]));
    }
    control.value = value;
  }
}

/** Calls `show` with a form's values, now and whenever they change, and keeps them in the address. */
export function filters(form, show) {
  const folded = $("details", form);
  let last = null;

  function changed(event) {
    if (event?.type === "submit") event.preventDefault();
    const values = valuesOf(form);
    if (JSON.stringify(values) === last) return;
    last = JSON.stringify(values);
    remember(values);
    if (folded) {
      const inUse = Object.keys(values).filter((name) => $(`[name="${name}"]`, folded)).length;
      fill($(".badge", folded), `${inUse} in use`).hidden = !inUse;
    }
    show(values);
  }

  restore(form);
  if (folded) folded.open = matchMedia("(min-width: 56rem)").matches;
  form.addEventListener("change", changed);
  form.addEventListener("submit", changed);
  form.addEventListener("reset", () => setTimeout(changed));
  changed();
  return changed;
}

/** A plain-HTTP address has no clipboard, so there the text is offered for copying by hand. */
export function copyButton(words, text, attrs = { class: "small" }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      toast("Copied.");
    } catch {
      prompt("Copy this:", text());
    }
  }
  return button(words, copy, attrs);
}

export function copyable(text, name) {
  const box = h("input", { value: text, readonly: true, "aria-label": name, onfocus: () => box.select() });
  return h("span", { class: "copyable" }, box, copyButton("Copy", () => text, { class: null }));
}

/** A text box whose words outlast a reload of this tab, as a phone may drop the page while its owner looks up a rule. */
export function draftBox(key, attrs) {
  const box = h("textarea", { rows: 3, ...attrs, oninput: () => sessionStorage.setItem(key, box.value) });
  box.value = sessionStorage.getItem(key) ?? "";
  queueMicrotask(() => box.form?.addEventListener("reset", () => sessionStorage.removeItem(key)));
  return box;
}
