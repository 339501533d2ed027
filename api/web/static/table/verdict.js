// What the table's plays come to, and each of its events in turn.

import { explanation } from "../desk/evidence.js";
import { button, h, smallButton } from "../dom.js";
import { counted, sentence } from "../ui/formatting.js";
import { narrowestLink } from "../ui/links.js";
import { complain } from "../ui/loading.js";

function told(table, each, explains = true) {
  const why = explains && each.position && button("Why?", () => table.windTo(each.position).catch(complain), { class: "quiet small", "aria-label": `Why: ${each.text}` });
  return h("li", {}, each.text, " ", narrowestLink(table.view.game, each), why);
}

function otherReading(table, { name, options, sentences, failure }) {
  return h(
    "details",
    { class: "notice warn" },
    h("summary", {}, `Under ${name}, this would come out differently.`),
    h("ul", {}, sentences.map((each) => told(table, each, false)), failure && h("li", {}, `${failure.said} would be refused: ${failure.problems[0]}`)),
    smallButton("Play it that way", () => table.change({ type: "set_options", options })),
  );
}

export function failureNotice({ game, failure }, showText) {
  const what = failure.step === null ? "The end is not as the text expects" : failure.step ? `Step ${failure.step} fails${failure.said && `: ${failure.said}`}` : "This table is impossible";
  const problems = failure.problems.map((problem) => h("p", {}, sentence(problem), " ", narrowestLink(game, failure)));
  return h("div", { class: "notice bad stack tight", role: "alert" }, h("strong", {}, what), problems, h("div", {}, smallButton(`Show line ${failure.line}`, () => showText(failure.line))));
}

export function verdictPanel(table) {
  const { verdict, events, other_reading: other, title, remarks } = table.view;
  if (!verdict.sentences.length) return null;
  const replay = () => table.windTo(events[0].position).catch(complain);
  return h(
    "section",
    { class: "panel stack tight verdict", "aria-label": "The verdict", "aria-live": "polite" },
    h("h2", {}, verdict.question ? "So far" : "The verdict"),
    title && h("p", { class: "strong" }, title),
    h("ul", {}, verdict.sentences.map((each) => told(table, each))),
    verdict.question && h("p", { class: "notice warn small" }, `Play is not over. ${verdict.question}`),
    remarks.map(({ text }) => h("p", { class: "notice small" }, text)),
    other && otherReading(table, other),
    events.length > 0 && h("div", {}, smallButton(`Replay all ${counted(events.length, "event")}`, replay)),
    h("p", { class: "small muted" }, verdict.assumed.length > 0 && `Assumed: ${verdict.assumed.join(" ")} `, verdict.edition && `Played under ${verdict.edition}.`),
  );
}

export function momentPanel(table) {
  const { view: { events, game }, moment } = table;
  const index = events.findIndex(({ position }) => position === moment.position);
  const step = (words, label, by) => button(words, () => table.windTo(events[index + by].position).catch(complain), { "aria-label": label, disabled: !events[index + by] });
  const heading = h(
    "section",
    { class: "panel stack tight", "aria-label": "The replay" },
    h("div", { class: "row spread" }, h("span", { class: "row" }, step("‹", "Step back", -1), `${index + 1} of ${events.length}`, step("›", "Step forward", 1)), smallButton("Back to the verdict", () => table.windTo(null))),
    h("p", { class: "strong", role: "status" }, moment.why.causes[0].text),
  );
  return [heading, h("section", { class: "panel stack tight after-board" }, h("h2", {}, "Why"), explanation(game, moment.why))];
}
