// The sheets that change a position: adding a card, a card's facts, and the table's.

import { get, path, Problem } from "../api.js";
import { cardDetails } from "../boards/details.js";
import { showDialog } from "../boards/dialog.js";
import { button, fill, h, smallButton } from "../dom.js";
import { checkDeck } from "../play/decks.js";
import { LETTERS, optionName, optionValue, titled } from "../ui/formatting.js";
import { field, formOf, select } from "../ui/forms.js";
import { gameOf } from "../ui/games.js";
import { load, problemNotice } from "../ui/loading.js";
import { controls } from "./controls.js";
import { blockedList, optionButtons } from "./options.js";

const TYPING_PAUSE = 120;

/** A sheet that is drawn again after each change, and shows a refusal in its own place. `draw` gets `change`. */
function liveSheet(table, heading, draw) {
  const [body, notice] = [h("div", { class: "stack" }), h("div", {})];
  const dialog = showDialog(heading, notice, body);

  async function change(asked, { closes = false } = {}) {
    const focused = document.activeElement?.ariaLabel;
    fill(notice);
    const made = await table.change(asked, (problem) => fill(notice, problemNotice(problem)).scrollIntoView({ block: "nearest" }));
    if (made && closes) return dialog.close();
    if (made || !closes) fill(body, draw(change, dialog));
    if (focused) /** @type {HTMLElement} */ (body.querySelector(`button[aria-label="${CSS.escape(focused)}"]`))?.focus();
  }

  fill(body, draw(change, dialog));
  return dialog;
}

/** A button for each place that a card of this kind can go. The rarer ones are folded away. */
function spotButtons({ spots }, seat, kind, put) {
  const fitting = spots.map((spot, index) => ({ ...spot, index })).filter((spot) => [seat, null].includes(spot.seat) && (!spot.kinds.length || spot.kinds.includes(kind)));
  const buttons = (unusual) => fitting.filter((spot) => spot.unusual === unusual).map(({ label, index }) => button(label, () => put(index)));
  const [usual, rare] = [buttons(false), buttons(true)];
  const more = button("Elsewhere…", () => more.replaceWith(...rare), { class: "quiet" });
  return h("div", { class: "row spots" }, usual, usual.length ? rare.length > 0 && more : rare);
}

const listKey = (table, seat) => `decklist ${table.view.game} ${seat}`;

function standIn(table, seat, change) {
  const { set_up: setUp } = table.view;
  const facts = structuredClone(setUp.stand_in);
  const panel = h("div", { class: "stack tight", role: "group", "aria-label": `A plain ${setUp.stand_in_kind}` });
  const add = (spot) => change({ type: "add_stand_in", values: facts.map(({ value }) => value), spot }, { closes: true });
  const draw = () => fill(panel, h("h3", {}, `Or a plain ${setUp.stand_in_kind}`), controls(facts, (index, value) => ((facts[index].value = value), draw())), spotButtons(setUp, seat, setUp.stand_in_kind, add));
  return draw();
}

function fromDecklist(table, seat, pick) {
  const names = h("div", { class: "row" });
  const show = () => fill(names, JSON.parse(sessionStorage.getItem(listKey(table, seat)) ?? "[]").map((name) => button(name, () => pick(name), { class: "chip" })));
  const form = formOf([field("Decklist", h("textarea", { name: "decklist", rows: 4, required: true, maxlength: 50_000 }))], "List its cards", async ({ decklist }) => {
    const { cards, problems } = await checkDeck(table.view.game, decklist, {});
    if (!Object.keys(cards).length) throw new Problem({ status: 422, detail: "no card was found in that list", problems });
    sessionStorage.setItem(listKey(table, seat), JSON.stringify(Object.keys(cards).sort()));
    form.closest("details").open = false;
    show();
  });
  return [show(), h("details", {}, h("summary", {}, `Paste ${LETTERS[seat]}'s decklist`), form)];
}

export function addSheet(table, seat) {
  const dialog = liveSheet(table, `Add a card for ${LETTERS[seat]}`, (change) => {
    const [found, others] = [h("div", { class: "stack", "aria-live": "polite" }), h("div", { class: "stack" })];
    const entry = ({ name, kind, description }) =>
      h(
        "div",
        { class: "stack tight", role: "group", "aria-label": name },
        h("p", {}, h("b", {}, name), " ", h("span", { class: "small muted" }, titled(kind))),
        description && h("p", { class: "small muted clamped" }, description),
        spotButtons(table.view.set_up, seat, kind, (spot) => change({ type: "add_card", card: name, spot }, { closes: true })),
      );
    const search = () => load(found, async () => {
      const q = box.value.trim();
      others.hidden = Boolean(q);
      const items = q ? (await get(path`/v1/games/${table.view.game}/card-names`, { q })).items : [];
      return items.length ? items.map(entry) : q && h("p", { class: "muted" }, "No card has a name like that.");
    });
    let timer;
    const oninput = () => (clearTimeout(timer), (timer = setTimeout(search, TYPING_PAUSE)));
    const box = h("input", { type: "search", maxlength: 60, "aria-label": "A card's name", placeholder: "A few letters of its name", autocomplete: "off", autocapitalize: "none", oninput });
    const pick = (name) => ((box.value = name), search());
    return [box, found, fill(others, standIn(table, seat, change), fromDecklist(table, seat, pick))];
  });
  dialog.querySelector("input").focus();
}

/** What can be done with a card now, and what can be said of it in the position. */
export function cardSheet(table, scene, card) {
  const index = table.view.set_up?.pieces.findIndex((piece) => piece.card === card.id) ?? -1;
  const about = (option) => [option.card, ...(option.targets ?? [])].some((each) => each?.id === card.id);
  liveSheet(table, card.name ?? "A face-down card", (change, dialog) => {
    const { decision, blocked, set_up: setUp, steps } = table.view;
    const piece = setUp?.pieces[index];
    const moveTo = (seat) => spotButtons(setUp, seat, piece.kind, (spot) => change({ type: "move_card", piece: index, spot }, { closes: true }));
    return [
      decision?.max === 1 && optionButtons(decision.options.filter(about), (option) => change({ type: "pick_options", options: [option.id] }, { closes: true })),
      blockedList(table.view.game, blocked.filter(about), true),
      piece && [
        piece.facts.length > 0 && [h("h3", {}, steps ? "Before the first play, it was" : "It is"), controls(piece.facts, (fact, value) => change({ type: "set_fact", piece: index, fact, value }))],
        piece.movable && h("details", {}, h("summary", {}, "Put it somewhere else"), setUp.seats.map((_, seat) => [h("h3", {}, `Seat ${LETTERS[seat]}`), moveTo(seat)])),
      ],
      h("div", { class: "row" }, piece && button("Take it off the table", () => change({ type: "remove_card", piece: index }, { closes: true }), { class: "danger" }), button("Done", () => dialog.close())),
      cardDetails(scene, card),
    ];
  });
}

export const factsSheet = (table) =>
  liveSheet(table, "Turn and players", (change, dialog) => {
    const { table: facts, seats } = table.view.set_up;
    return [
      controls(facts, (fact, value) => change({ type: "set_fact", fact, value })),
      seats.map((own, seat) => h("div", { class: "stack tight", role: "group", "aria-label": `Seat ${LETTERS[seat]}` }, h("h3", {}, `Seat ${LETTERS[seat]}`), controls(own, (fact, value) => change({ type: "set_fact", seat, fact, value })))),
      h("div", {}, button("Done", () => dialog.close())),
    ];
  });

/** What-if: the same steps under other readings of the rules. */
export async function readingsSheet(table) {
  const { options: settings } = await gameOf(table.view.game);
  liveSheet(table, "Try another reading", (change, dialog) => {
    const stated = table.view.options;
    const set = (name, value) => change({ type: "set_options", options: Object.fromEntries(Object.entries({ ...stated, [name]: value }).filter(([, each]) => each !== undefined)) });
    const reading = ({ name, values, format, about }) => {
      if (format === "date") return field(optionName(name), h("input", { type: "date", value: stated[name], onchange: ({ target }) => set(name, target.value || undefined) }), about);
      const list = select({ onchange: () => set(name, values[list.selectedIndex - 1]) }, [["", "As the rules above have it"], ...values.map((value, n) => [n, optionValue(value)])]);
      list.selectedIndex = values.indexOf(stated[name]) + 1;
      return field(optionName(name), list, about);
    };
    return [settings.filter(({ values, format }) => values || format === "date").map(reading), h("div", {}, smallButton("Done", () => dialog.close()))];
  });
}
