// The controls of one remedy in a ruling. What is entered goes into `entered`, from which a draft is restored.

import { fill, h } from "../dom.js";
import { options } from "../ui/forms.js";

export const CHOOSE = ["", "Choose…"];

export const numberIn = ({ value }) => (value === "" ? null : Number(value));

export const grid = (...fields) => h("div", { class: "fields" }, fields);

export class RemedyRow {
  /** `ruling` has `add(type)`, `has(type)` and `changed()`. */
  constructor(type, entered, ruling) {
    this.type = type;
    this.entered = entered;
    this.ruling = ruling;
  }

  #control(tag, name, attrs) {
    const note = () => (this.entered[name] = attrs.type === "checkbox" ? control.checked : control.value);
    const control = h(tag, { ...attrs, "data-field": name, oninput: note, onchange: note });
    return control;
  }

  select(name, attrs, choices = []) {
    const control = this.#control("select", name, attrs);
    this.offer(control, options(choices));
    return control;
  }

  number(name, attrs) {
    return this.#control("input", name, { type: "number", required: true, ...attrs, value: this.entered[name] ?? attrs.value });
  }

  checkbox(name) {
    return this.#control("input", name, { type: "checkbox", checked: this.entered[name] ?? false });
  }

  /** Replaces a select's options. What was last chosen comes back whenever it is among them. */
  offer(control, elements, otherwise) {
    const values = [...fill(control, elements).options].map(({ value }) => value);
    control.value = [this.entered[control.dataset.field], otherwise].find((value) => values.includes(value)) ?? values[0];
  }
}

/** Options under headings. Each choice is [heading, value, words]. */
export const grouped = (choices) =>
  [...Map.groupBy(choices, ([heading]) => heading)].map(([label, own]) => h("optgroup", { label }, options(own.map((choice) => choice.slice(1)))));
