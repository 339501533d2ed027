import { all, get, path, post } from "../api.js";
import { cardIndex, drawBoard } from "../boards/board.js";
import { $, h } from "../dom.js";
import { me } from "../session.js";
import { field, remember, select } from "../ui/forms.js";
import { gameOf } from "../ui/games.js";
import { citationLinks, parameter, replayAddress } from "../ui/links.js";
import { empty, load, signInLink } from "../ui/states.js";
import { resultText, sentence, shown, spaced, titled } from "../ui/words.js";
import { eventList, revisionNotice } from "./evidence.js";

const match = $("#match").dataset.id;
const route = path`/v1/matches/${match}`;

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

async function compare(options, view, cards) {
  if (!Object.keys(options).length) return empty("Change a reading, to see where the match would first have gone another way.");
  const { diverges_at: at, original, alternative, comparison } = await post(`${route}/what-if`, { options });
  const older = revisionNotice(match, comparison);
  if (at === null) return [older, h("p", { class: "notice good", role: "status" }, "No difference: every play comes out the same under these readings.")];
  return [
    older,
    h("p", { class: "notice warn", role: "status" }, "The first difference is at ", h("a", { href: replayAddress(match, at) }, `event ${at}`), "."),
    h("div", { class: "versions" }, version("As played", original, null, { view, cards, at }), version("Under these readings", alternative, original, { view, cards, at })),
  ];
}

function control({ name, values, min, max }, played) {
  const choices = values?.map((value) => [value, spaced(shown(value)) + (value === played ? " (as played)" : "")]);
  const element = choices ? select({ name }, choices) : h("input", { name, type: "number", min, max });
  element.value = parameter(name) ?? String(played);
  return element;
}

load($("#readings"), async () => {
  const view = await get(route);
  if (!view.sees_everything) {
    const who = "What-if shows every card. It is for the players and judges once the match is over, and before that for the judge who has claimed a dispute. ";
    return empty(who, !me && signInLink());
  }
  const [{ options: settings }, cards] = await Promise.all([gameOf(view.game), all(`${route}/cards`).then(cardIndex)]);
  const fields = settings.map((setting) => field(titled(setting.name), control(setting, view.options[setting.name]), `${setting.about} (${setting.rule})`));
  const form = h("form", { class: "fields readings", onchange: update, onsubmit: (event) => event.preventDefault() }, fields);
  const summary = h("summary");

  function update() {
    const options = {};
    for (const { name, values } of settings) {
      const { value } = form.elements[name];
      const isChanged = value !== "" && value !== String(view.options[name]);
      form.elements[name].classList.toggle("altered", isChanged);
      if (isChanged) options[name] = values ? values.find((each) => String(each) === value) : Number(value);
    }
    const changes = Object.entries(options).map(([name, value]) => `${spaced(name)}: ${spaced(shown(value))}`);
    summary.textContent = changes.length ? `Readings changed · ${changes.join(" · ")}` : "Readings";
    remember(options);
    load($("#results"), () => compare(options, view, cards));
  }

  const isFresh = !location.search;
  update();
  return h("div", { class: "panel folds" }, h("details", { open: isFresh }, summary, form));
});
