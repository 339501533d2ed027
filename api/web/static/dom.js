// Builds elements. A string is always text: nothing here parses markup.

function build(element, attrs, children) {
  for (const [name, value] of Object.entries(attrs ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    // The content security policy forbids a style attribute, but not properties set one by one.
    else if (name === "style") for (const [key, part] of Object.entries(value)) element.style.setProperty(key, part);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** `h("a", {href, class: ["button", on && "primary"], onclick}, "text", [more])` */
export const h = (tag, attrs, ...children) => build(document.createElement(tag), attrs, children);

export const button = (words, onclick, attrs) => h("button", { type: "button", onclick, ...attrs }, words);

export const smallButton = (words, onclick) => button(words, onclick, { class: "small" });

export const svg = (tag, attrs, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attrs, children);

/** Replaces an element's children. Lists are flattened; null, undefined and booleans are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && typeof child !== "boolean"));
  return element;
}

export const $ = (selector, within = document) => within.querySelector(selector);

export const focusedElement = () => /** @type {HTMLElement | null} */ (document.activeElement);

/** A short message that is also read aloud. */
export function toast(text, kind = "") {
  const message = h("p", { class: ["toast", kind] }, text);
  $("#toasts").append(message);
  setTimeout(() => message.remove(), kind === "bad" ? 8000 : 4000);
}

export function download(name, content, type = "application/json") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
