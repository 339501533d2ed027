import { all, get, path, post } from "../api.js";
import { cardIndex, drawBoard } from "../boards/board.js";
import { $, h } from "../dom.js";
import { me } from "../session.js";
import { dateControl } from "../ui/dates.js";
import { field, remember, select } from "../ui/forms.js";
import { gameOf } from "../ui/games.js";
import { citationLinks, parameter, replayAddress } from "../ui/links.js";
import { empty, load, signInLink } from "../ui/loading.js";
import { optionName, optionValue, resultText, sentence } from "../ui/formatting.js";
import { eventList, revisionNotice } from "./evidence.js";

const match = $("#match").dataset.id;
const route = path`/v1/matches/${match}`;

// These give values to other options: a date to the preset too.
const DECIDE_OTHERS = ["as_of", "preset"];
const rank = (name) => (DECIDE_OTHERS.includes(name) ? DECIDE_OTHERS.indexOf(name) : DECIDE_OTHERS.length);

function version(title, { events, board, decision, game, result, refusal, rule, rule_number }, other, { view, cards, at }) {
  const [names, drawn] = [view.seats.map(({ name }) => name), h("div")];
  drawBoard(drawn, board, { names, cards, previous: other?.board, label: `The board: ${title}` });
  const ending = result ? `The match ends: ${resultText(result, names)}.` : game && `The game ends: ${resultText(game, names)}.`;
  return h(
    "section",
    { class: "version" },
    h("h2", {}, title),
    h(
      "div",
      { class: "panel stack tight" },
      refusal && h("p", { class: "notice bad" }, `The play is refused. ${sentence(refusal)} `, citationLinks(view.game, { rule, rule_number })),
      eventList(view.game, events, at),
      ending ? h("p", { class: "notice info" }, ending) : decision && h("p", { class: "small muted" }, `Next, ${names[decision.seat]} is asked: ${decision.prompt}`),
    ),
    drawn,
  );
}

function comparisonOf({ diverges_at: at, original, alternative, comparison, edition }, view, cards) {
  const older = revisionNotice(match, comparison);
  const rules = edition && h("p", { class: "small muted" }, `Played under ${view.edition}. Repeated under ${edition}.`);
  if (at === null) return [older, h("p", { class: "notice good", role: "status" }, "No difference: every play comes out the same under these readings."), rules];
  return [
    older,
    h("p", { class: "notice warn", role: "status" }, "The first difference is at ", h("a", { href: replayAddress(match, at) }, `event ${at}`), "."),
    rules,
    h("div", { class: "versions" }, version("As played", original, null, { view, cards, at }), version("Under these readings", alternative, original, { view, cards, at })),
  ];
}

const asText = (value) => String(value ?? "none");

/** An option's control, whose `read` and `show` deal in text. */
function control({ name, values, min, max, format }, played) {
  const choice = (value) => [asText(value), optionValue(value) + (value === played ? " (as played)" : "")];
  if (format === "date") return dateControl(optionName(name), [...new Set([played, "today", null])].map(choice));
  const element = values ? select({ name }, values.map(choice)) : h("input", { name, type: "number", min, max });
  return { element, read: () => element.value, show: (text) => (element.value = text) };
}

function valueOf({ values, format }, text) {
  if (format === "date") return text;
  return values ? (values.find((each) => String(each) === text) ?? text) : Number(text);
}

load($("#readings"), async () => {
  const view = await get(route);
  if (!view.sees_everything) {
    const who = "What-if shows every card. It is for the players and judges once the match is over, and before that for the judge who has claimed a dispute. ";
    return empty(who, !me && signInLink());
  }
  const [{ options: settings }, cards] = await Promise.all([gameOf(view.game), all(`${route}/cards`).then(cardIndex)]);
  // An older match does not record the options that came after it.
  const played = { ...Object.fromEntries(settings.map((setting) => [setting.name, setting.default])), ...view.options };
  const controls = Object.fromEntries(settings.map((setting) => [setting.name, control(setting, played[setting.name])]));
  // The text of each option that the visitor set. The others follow from these, and the server says how.
  const chosen = new Map(settings.map(({ name }) => [name, parameter(name)]).filter(([, text]) => text));
  const summary = h("summary");
  let latest = null;

  function show(options) {
    for (const [name, { element, show: showText }] of Object.entries(controls)) {
      showText(chosen.get(name) ?? asText(options[name]));
      element.classList.toggle("altered", options[name] !== played[name]);
    }
  }

  async function compare(options) {
    latest = options;
    if (!chosen.size) {
      show(played);
      return empty("Change a reading, to see where the match would first have gone another way.");
    }
    const answer = await post(`${route}/what-if`, { options });
    if (latest === options) show(answer.options);
    return comparisonOf(answer, view, cards);
  }

  function update() {
    // A value as played is still worth stating while a date or a preset would change it.
    for (const [name, text] of [...chosen].sort(([a], [b]) => rank(a) - rank(b))) {
      const overrides = DECIDE_OTHERS.slice(0, rank(name)).some((other) => chosen.has(other));
      if (text === asText(played[name]) && !overrides) chosen.delete(name);
    }
    const options = Object.fromEntries(settings.filter(({ name }) => chosen.has(name)).map((setting) => [setting.name, valueOf(setting, chosen.get(setting.name))]));
    const changes = Object.entries(options).map(([name, value]) => `${optionName(name)}: ${optionValue(value)}`);
    summary.textContent = changes.length ? `Readings changed · ${changes.join(" · ")}` : "Readings";
    remember(options);
    load($("#results"), () => compare(options));
  }

  function changed({ name, format }) {
    const text = controls[name].read();
    if (text) chosen.set(name, text);
    else if (format === "date") return;
    else chosen.delete(name);
    update();
  }

  const fields = settings.map((setting) =>
    h("div", { onchange: () => changed(setting) }, field(optionName(setting.name), controls[setting.name].element, `${setting.about} (${setting.rule})`)));
  const form = h("form", { class: "fields readings", onsubmit: (event) => event.preventDefault() }, fields);
  const isFresh = !location.search;
  show(played);
  update();
  return h("div", { class: "panel folds" }, h("details", { open: isFresh }, summary, form));
});
