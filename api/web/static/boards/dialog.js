import { $, focusedElement, h } from "../dom.js";

/** A modal sheet, which leaves the page when it closes. */
export function showDialog(heading, ...children) {
  const opener = focusedElement()?.dataset?.key;
  const close = h("button", { type: "button", class: "sheet-close", "aria-label": "Close", onclick: () => dialog.close() }, "×");
  const body = h("div", { class: "sheet-body" }, h("div", { class: "sheet-head" }, h("h2", {}, heading), close), children);
  const dialog = h("dialog", { class: "sheet", "aria-label": heading }, body);
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    // The board may have been drawn again meanwhile, without the button that opened this.
    if (opener && document.activeElement === document.body) $(`[data-key="${CSS.escape(opener)}"]`)?.focus();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
