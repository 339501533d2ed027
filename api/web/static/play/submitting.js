import { fill, h } from "../dom.js";

export const problemList = (problems) =>
  h("ul", {}, problems.map(({ line, message, rule }) => h("li", {}, line && `Line ${line}: `, message, rule && ` (${rule})`)));

export const refusal = (problem) =>
  h("div", { class: "notice bad" }, problem.problems?.length ? problemList(problem.problems) : [problem.message, problem.rule && ` (${problem.rule})`]);

/** A form that is sent once at a time, and keeps what was typed if it is refused. */
export function submitting(fields, label, act) {
  const trouble = h("div", { role: "alert", hidden: true });
  const button = h("button", { class: "primary" }, label);
  async function onsubmit(event) {
    event.preventDefault();
    [button.disabled, trouble.hidden] = [true, true];
    try {
      await act();
    } catch (problem) {
      fill(trouble, refusal(problem)).hidden = false;
    }
    button.disabled = false;
  }
  return h("form", { class: "stack", onsubmit }, fields, trouble, h("div", {}, button));
}
