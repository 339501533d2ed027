// The page of a tournament with rounds.

import { get, send } from "../api.js";
import { $, download, fill, h } from "../dom.js";
import { select } from "../ui/forms.js";
import { complain, load } from "../ui/loading.js";
import { exportsCsv } from "../ui/tables.js";
import { counted, sentence } from "../ui/formatting.js";
import { actionButton, confirmButton } from "../ui/actions.js";
import { callsOf } from "./calls.js";
import { Followed, roundName } from "./following.js";
import { historyOf } from "./history.js";
import { ownTable } from "./own-table.js";
import { pairingsPanel } from "./pairings.js";
import { playersOf } from "./players.js";
import { rosterForm } from "./roster.js";
import { roundTools } from "./round-tools.js";
import { staffPanel, termsForm } from "./setting-up.js";
import { standingsOf } from "./standings.js";

const followed = new Followed($("#tournament").dataset.id, draw);
const pairings = pairingsPanel(followed);
// An earlier round that the visitor has chosen to look at.
let earlier = null;

function roundHeading(round) {
  const { round: latest, planned_rounds, tables_out, players } = followed.progress;
  if (!round) return h("p", { class: "muted" }, `${counted(players, "player")}, ${counted(planned_rounds, "round")} planned.`);
  const rounds = select({ "aria-label": "Round", onchange: choose }, Array.from({ length: latest }, (_, n) => [n + 1, `Round ${n + 1}`]));
  rounds.value = round.number;
  function choose() {
    earlier = Number(rounds.value) === latest ? null : Number(rounds.value);
    draw().catch(complain);
  }
  const isRunning = round.number === latest && tables_out > 0;
  return [
    h("div", { class: "row spread" }, h("h2", {}, roundName(round), !round.elimination && ` of ${Math.max(planned_rounds, round.number)}`), isRunning && followed.clock(round.ends_at), latest > 1 && rounds),
    isRunning && h("p", { class: "muted" }, `${counted(tables_out, "table")} still playing.`),
  ];
}

async function record() {
  const { on_staff, finished } = followed.progress;
  const verdict = h("div", { role: "status" });
  async function verify() {
    const { ok, detail } = await get(`${followed.route}/verification`);
    fill(verdict, h("p", { class: ["notice", ok ? "good" : "bad"] }, sentence(detail)));
  }
  const save = async () => download(`${followed.id}.json`, JSON.stringify(await get(`${followed.route}/export`)));
  return [h("p", { class: "row" }, actionButton("Verify the record", verify, "small"), on_staff && finished && actionButton("Export it", save, "small")), verdict, await historyOf(followed.id)];
}

function openLists() {
  const { role, terms, finished } = followed.progress;
  const open = () => send("PATCH", followed.route, { body: { decklists: "open" } }).then(() => followed.written());
  return role === "head_judge" && terms.decklists === "closed" && !finished && h("p", {}, confirmButton("Open the decklists", "Everyone can then read every list. This cannot be undone once a round has been paired.", open));
}

const PANELS = {
  standings: () => standingsOf(followed.id),
  players: async () => [openLists(), await playersOf(followed)],
  calls: () => callsOf(followed),
  history: record,
};

const chosenTab = () => ($(`#tab-${CSS.escape(location.hash.slice(1))}`) ? location.hash.slice(1) : $("#tournament").dataset.firstTab);

function showTab(isChosenNow) {
  const tab = chosenTab();
  for (const link of document.querySelectorAll("#event-tabs a")) {
    const name = link.getAttribute("href").slice(1);
    $(`#tab-${name}`).hidden = name !== tab;
    link.toggleAttribute("aria-current", false);
    if (name === tab) link.setAttribute("aria-current", "page");
  }
  // Nothing is drawn again under someone who is typing in it.
  const isTyping = !isChosenNow && document.activeElement?.matches(`#tab-${tab} :is(input, select)`);
  if (tab in PANELS && !isTyping) load($(`#tab-${tab} > [data-content]`), PANELS[tab]);
  if (tab === "organise" && !isTyping) fill($("#terms"), termsForm(followed));
}

async function draw() {
  const { progress } = followed;
  const roundOf = (number) => (number ? get(`${followed.route}/rounds/${number}`, {}, { urgent: true }) : null);
  const [latest, chosen] = await Promise.all([roundOf(progress.round), earlier < progress.round && roundOf(earlier)]);
  if (progress !== followed.progress) return;
  const round = chosen || latest || null;
  const wereOpen = $(".round-tools")?.open;
  fill($("#summary"), sentence(progress.summary), progress.finished && " It is over.");
  fill($("#own"), progress.status && ownTable(followed, latest));
  fill($("#round"), roundHeading(round), progress.on_staff && roundTools(followed, round));
  if (wereOpen) $(".round-tools").open = true;
  pairings.show(round);
  showTab(false);
}

$("#tab-round").append(pairings.element);
addEventListener("hashchange", () => followed.progress && showTab(true));
exportsCsv($("#export"), `${followed.id}-standings`, () => [`${followed.route}/standings`, {}]);
if ($("#tab-organise")) {
  rosterForm(followed.id, () => followed.written());
  fill($("#staff"), staffPanel(followed));
}
followed.follow();
