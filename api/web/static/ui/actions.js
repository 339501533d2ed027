// Buttons that write.

import { showDialog } from "../boards/dialog.js";
import { button, h } from "../dom.js";
import { formOf } from "./forms.js";
import { complain } from "./loading.js";

/** It is off while `act` runs, and a refusal shows as a toast. */
export function actionButton(words, act, kind = "") {
  async function run() {
    element.disabled = true;
    await act().catch(complain);
    element.disabled = false;
  }
  const element = button(words, run, { class: kind });
  return element;
}

/** A sheet with one form. It closes once `act` has succeeded, and otherwise shows the refusal. */
export function formSheet(title, fields, words, act) {
  const form = formOf(fields, words, async (values) => {
    await act(values);
    dialog.close();
  });
  const dialog = showDialog(title, form);
  return dialog;
}

export const confirmButton = (words, question, act, kind = "small") =>
  button(words, () => formSheet(words, h("p", {}, question), words, act), { class: kind });
