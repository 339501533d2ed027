// A ruling's remedies in order, and what they would do.

import { path, post } from "../api.js";
import { $, button, fill, h } from "../dom.js";
import { load } from "../ui/loading.js";
import { listed } from "../ui/formatting.js";
import { REMEDY_NAMES, remediesFor } from "./remedies.js";
import { RemedyRow } from "./remedy-row.js";

// A rewind would undo whatever came before it. A reshuffle or a loss takes away cards that a correction could name.
const ORDER = { rewind: 0, adjust: 1, move: 1, set: 1 };
const ONLY_ONE = ["rewind", "rescind", "overturn", "void"];
// In milliseconds: the pause in typing after which a preview is asked for, and the longest that a ruling waits for one.
const [TYPING_PAUSE, MOST_WAIT] = [250, 2000];

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

const orderOf = (type) => ORDER[type] ?? 2;

async function preview(dispute, remedies) {
  const { effects, outcome } = await post(path`/v1/disputes/${dispute.id}/ruling-preview`, { remedies });
  const told = effects.length > 0 && h("ul", { class: "ordered" }, effects.map((text) => h("li", {}, text)));
  return h("div", { class: "notice info stack tight" }, told, h("p", { class: "strong" }, outcome));
}

/** `saved` is what `draft` gave before. `onChange` is called whenever there is something new to save. */
export function remedyList(dispute, view, saved, onChange) {
  const offered = remediesFor(dispute, view);
  const [list, ahead] = [h("div", { class: "stack tight" }), h("div", { class: "small", id: "ahead", "aria-live": "polite" })];
  let [rows, previewed, previewing] = [[], null, null];
  const has = (type) => rows.some((row) => row.type === type);
  const isComplete = ({ element }) => !$(":invalid", element);
  const remedyOf = (row) => ({ type: row.type, ...row.read?.() });

  function showPreview() {
    const remedies = rows.every(isComplete) ? rows.map(remedyOf) : null;
    const asked = JSON.stringify(remedies);
    if (asked === previewed) return;
    previewed = asked;
    // The last answer goes at once, as it is no longer about these remedies.
    fill(ahead, h("p", { class: "muted" }, "Working it out…"));
    previewing = load(ahead, async () => {
      if (!remedies) return h("p", { class: "muted" }, "Fill in each remedy to see this.");
      await pause(TYPING_PAUSE);
      return asked === previewed && ahead.isConnected && preview(dispute, remedies);
    });
  }

  /** Lets a preview that is under way go first, as the server would refuse it once the ruling is made. */
  async function read() {
    const remedies = rows.map(remedyOf);
    await Promise.race([previewing, pause(MOST_WAIT)]);
    return remedies;
  }

  function update() {
    rows.forEach((row, index) => {
      const earlier = rows.slice(0, index).filter(isComplete).map(remedyOf);
      if (JSON.stringify(earlier) === row.followed) return;
      row.followed = JSON.stringify(earlier);
      row.follow?.(earlier);
    });
    for (const type of ONLY_ONE) if (adders[type]) adders[type].disabled = has(type);
    showPreview();
  }

  function changed() {
    update();
    onChange();
  }

  function insert(type, entered) {
    const row = new RemedyRow(type, entered, { add, has, changed: update });
    const { fields, ...methods } = offered[type](row);
    const remove = button("Remove", () => discard(row), { class: "small quiet", "aria-label": `Remove: ${REMEDY_NAMES[type]}` });
    const element = h(
      "div",
      { class: "remedy stack tight", role: "group", "aria-label": REMEDY_NAMES[type], oninput: changed, onchange: changed },
      h("div", { class: "row spread" }, h("strong", {}, REMEDY_NAMES[type]), remove),
      fields,
    );
    const place = rows.filter((other) => orderOf(other.type) <= orderOf(type)).length;
    list.insertBefore(element, rows[place]?.element ?? null);
    rows.splice(place, 0, Object.assign(row, { element }, methods));
    return element;
  }

  function add(type) {
    const element = insert(type, {});
    ($("select", element) ?? $("button", element)).focus();
    changed();
  }

  function discard(row) {
    rows = rows.filter((other) => other !== row);
    row.element.remove();
    changed();
    adders[row.type].focus();
  }

  /** The match has moved on, as by a ruling in another dispute. */
  function outdated() {
    previewed = null;
    for (const row of rows) row.followed = null;
    update();
  }

  const adders = Object.fromEntries(Object.keys(offered).map((type) => [type, button(`+ ${REMEDY_NAMES[type]}`, () => add(type), { class: "chip" })]));
  const dropped = saved.filter(({ type }) => !offered[type]).map(({ type }) => `"${REMEDY_NAMES[type]}"`);
  for (const { type, entered } of saved) if (offered[type]) insert(type, entered);
  update();

  const hint = dispute.status === "appealed" ? "The first ruling stands, except as you change it here. With no remedy, the appeal is denied." : "With none, everything stands as it is.";
  const element = h(
    "fieldset",
    { class: "stack tight", id: "remedies", onoutdated: outdated },
    h("legend", {}, "Remedies"),
    h("p", { class: "small muted" }, hint),
    dropped.length > 0 && h("p", { class: "notice warn small" }, `The match has changed, so your draft can no longer have ${listed(dropped)}.`),
    list,
    h("div", { class: "row adders" }, Object.values(adders)),
  );
  return {
    parts: [element, h("section", { class: "stack tight", "aria-label": "What this ruling will do" }, h("h3", {}, "What this ruling will do"), ahead)],
    read,
    draft: () => rows.map(({ type, entered }) => ({ type, entered })),
  };
}
