// The events as a searchable list that follows the board. An event opens to say why it happened.

import { fill, h } from "../dom.js";
import { variationLink } from "../study/branches.js";
import { noteText } from "../study/notes.js";
import { counted, wordsOf } from "../ui/formatting.js";
import { whenChanged } from "./replay.js";
import { eventText } from "./event-text.js";
import { whyPanel } from "./why.js";

const HEADINGS = new Set(["game_started", "turn_started"]);

const plain = (text) => wordsOf(text).join(" ");

function line(event, names, disputed, remarks) {
  const classes = [HEADINGS.has(event.type) && "heading", event.minor && "minor-event", event.undone && "undone", (disputed || "dispute" in event.data) && "judged"];
  return h(
    "li",
    { class: classes, "data-seat": event.data.seat ?? event.data.card?.seat ?? "none" },
    h(
      "button",
      { type: "button", tabindex: -1, "data-position": event.position, "aria-expanded": false },
      h("span", { class: "log-position" }, String(event.position)),
      h("span", { class: "log-text" }, eventText(event, names), event.undone && h("span", { class: "visually-hidden" }, " (undone)"), disputed && h("span", { class: "badge bad" }, "disputed")),
      h("span", { class: "log-rule" }, event.rule, event.rule_number && [h("br"), event.rule_number]),
    ),
    remarks?.map((remark) => h("p", { class: "log-remark" }, remark)),
  );
}

/** Notes and branches, by the position of the line that they follow. */
function remarksOf(replay) {
  const found = new Map();
  const notes = (replay.notes?.items ?? []).map((note) => [note.position, noteText(note)]);
  for (const [position, remark] of [...notes, ...replay.variations.map((each) => [each.position, variationLink(replay, each)])]) {
    const shown = position <= replay.film.end && replay.film.find(position, -1, replay.shows);
    found.set(shown, [...(found.get(shown) ?? []), remark]);
  }
  return found;
}

export function eventLog(replay) {
  const rows = new Map();
  let [listedTo, current, opened, news] = [0, null, null, []];
  const list = h("ol", { class: "log", "aria-label": "Events", tabindex: 0 });
  const found = h("p", { class: "log-found muted small", role: "status" });
  const search = h("input", { type: "search", placeholder: "Search the log", "aria-label": "Search the log", oninput: () => replay.changed() });
  const minor = h("input", { type: "checkbox", onchange: () => replay.changed({ bookKeeping: minor.checked }) });

  function extend() {
    const words = search.value.split(/\s+/).map(plain).filter(Boolean);
    // A rule's number also finds its sub-rules.
    const holds = (event, word) =>
      plain(`${event.text} ${event.rule} ${event.type}`).includes(word) || word === String(event.position) || `${plain(event.rule_number ?? "")} `.startsWith(`${word} `);
    const matches = (event) => words.every((word) => holds(event, word));
    const disputed = new Set(replay.film.ofType("dispute_opened").map(({ data }) => data.position));
    const remarks = remarksOf(replay);
    for (const event of replay.film.events.slice(listedTo + 1)) {
      if (replay.shows(event) && matches(event)) rows.set(event.position, list.appendChild(line(event, replay.names, disputed.has(event.position), remarks.get(event.position))));
    }
    listedTo = replay.film.end;
    found.textContent = !words.length ? "" : rows.size ? counted(rows.size, "event") : "No event says that. Try a card's name or a rule's id or number.";
  }

  function rebuild() {
    rows.clear();
    fill(list);
    listedTo = 0;
    extend();
  }

  function close() {
    opened?.parentNode.firstChild.setAttribute("aria-expanded", false);
    opened?.remove();
    opened = null;
  }

  function open(position) {
    close();
    const row = rows.get(position);
    row.firstChild.ariaExpanded = true;
    opened = row.appendChild(whyPanel(replay, position, () => row === current && reveal(row)));
  }

  /** Scrolls the list, and never the page. */
  function reveal(row) {
    const [top, room] = [row.offsetTop, list.clientHeight - row.offsetHeight];
    const margin = Math.max(0, Math.min(room / 2, 90));
    list.scrollTop = Math.min(Math.max(list.scrollTop, top - room + margin), top - margin);
  }

  /** In a live match, what has happened since the player last looked. */
  function markNews() {
    for (const row of news) row.classList.remove("news");
    news = replay.following ? [...rows].filter(([position]) => position > replay.since).map(([, row]) => row) : [];
    for (const row of news) row.classList.add("news");
  }

  function follow() {
    const row = rows.get(replay.film.find(replay.position, -1, (event) => rows.has(event.position)));
    const focused = current?.firstChild === document.activeElement;
    if (opened && opened.parentNode !== row) close();
    if (current) Object.assign(current.firstChild, { ariaCurrent: null, tabIndex: -1 });
    current = row;
    markNews();
    if (!row) return;
    Object.assign(row.firstChild, { ariaCurrent: "step", tabIndex: 0 });
    if (focused) row.firstChild.focus({ preventScroll: true });
    reveal(row);
  }

  list.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-position]");
    if (!button) return;
    if (button.ariaExpanded === "true") return close();
    const position = Number(button.dataset.position);
    replay.changed({ playing: false });
    replay.go(replay.settled(position));
    open(position);
  });
  list.addEventListener("keydown", (event) => {
    const row = { ArrowUp: current?.previousSibling, ArrowDown: current?.nextSibling }[event.key];
    if (!row || event.target !== current.firstChild) return;
    event.preventDefault();
    replay.go(replay.settled(Number(row.firstChild.dataset.position)));
  });

  new ResizeObserver(() => current && reveal(current)).observe(list);
  const contents = () => [replay.film, replay.notes?.items.length || 0, replay.variations.length, replay.bookKeeping, search.value, replay.film.end < replay.view.position ? 0 : replay.view.disputes.length];
  replay.watch(whenChanged(contents, rebuild));
  replay.watch(whenChanged(() => [replay.film.end], extend));
  replay.watch(whenChanged(() => [...contents(), replay.position, replay.since, replay.tab], follow));

  function explain() {
    if (!replay.event) return;
    if (!rows.has(replay.event.position)) search.value = "";
    replay.changed({ playing: false });
    queueMicrotask(() => {
      open(replay.event.position);
      list.scrollIntoView({ block: "nearest" });
    });
  }

  const tools = h("div", { class: "log-tools" }, search, h("label", { class: "check small" }, minor, "Book-keeping"));
  return { element: h("div", { class: "log-panel" }, tools, found, list), explain, search: () => search.focus() };
}
