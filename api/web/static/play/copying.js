import { h } from "../dom.js";

/** A plain-HTTP address has no clipboard, so there the text is offered for copying by hand. */
export function copyButton(label, text) {
  const button = h("button", { type: "button", class: "small", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 2000);
    } catch {
      prompt("Copy this:", text());
    }
  });
  return button;
}
