import { address, all, get, path } from "../api.js";
import { cardIndex } from "../boards/board.js";
import { $, fill, h } from "../dom.js";
import { replayAddress } from "../ui/links.js";
import { badge, keepChecking, load } from "../ui/loading.js";
import { joined, resultText } from "../ui/formatting.js";
import { mainStep, mainStepKey, otherSteps } from "./actions.js";
import { isPending, judgeOf, statusBadge } from "./disputes.js";
import { explanation, verdicts } from "./evidence.js";
import { caseHistory } from "./case-history.js";
import { moment } from "./moment.js";

const id = $("#case").dataset.id;
const caseRoute = path`/v1/disputes/${id}`;
const matchRoute = path`/v1/matches/${id.slice(0, id.lastIndexOf("-"))}`;
let [shown, cards, resumeWords] = [null, null, null];

const summary = ({ status, result, disputes }) => JSON.stringify([status, result, disputes]);

function standing(dispute) {
  const { result, seats, match_status } = dispute;
  const match = result ? resultText(result, seats) : `The match is ${match_status}`;
  const form = $("#main-step form:not([data-step=claim])");
  const jump = form && h("a", { class: "jump", href: "#actions" }, `${form.ariaLabel} ↓`);
  return h("p", { class: "row" }, statusBadge(dispute), h("span", { class: "muted" }, joined([judgeOf(dispute), match])), jump);
}

/** The way back to a player's own game, for as long as it goes on. */
function showResume({ id: match, status, seat, decision, clock }) {
  const yourMove = clock ? "It is your move, and your clock is running." : "It is your move.";
  const words = seat === null ? null : { live: decision?.seat === seat ? yourMove : "Play is going on.", paused: "Play is paused." }[status];
  if (words === resumeWords) return;
  resumeWords = words;
  const link = h("a", { class: ["button", status === "live" && "primary"], href: replayAddress(match) }, "Back to the game");
  fill($("#resume"), words && h("p", { class: ["notice row spread", status === "live" && "warn"] }, words, link));
}

function related({ game, event, why, match }, view) {
  const docket = (filter, words) => h("a", { class: "chip", href: address("/disputes", { game, ...filter }) }, words);
  return [
    view.sees_everything && h("a", { class: "chip", href: path`/matches/${match}/what-if` }, "Try another reading of the rules"),
    [event.rule_number, event.rule].filter(Boolean).map((rule) => docket({ rule }, `Disputes on ${rule}`)),
    why.causes[0].printed.map(({ name }) => docket({ card: name }, `Disputes on ${name}`)),
  ];
}

function record({ verification }) {
  const verdict = verification.ok ? badge("Verifies", "good") : badge("Fails", "bad");
  return [
    h("div", { class: "row spread" }, h("h2", {}, "The record"), verdict),
    verdicts(verification, ["consistent", "rules"]),
    h("p", { class: "small" }, h("a", { href: `${caseRoute}/report`, download: `${id}.txt` }, "Save the case as a report")),
  ];
}

/** Draws the case afresh, but leaves a half-written form and the board's place alone unless they are out of date. */
async function refresh() {
  const [dispute, view] = await Promise.all([get(caseRoute), get(matchRoute)]);
  cards ??= cardIndex(await all(`${matchRoute}/cards`));
  const changed = (pick) => !shown || JSON.stringify(pick(shown.dispute)) !== JSON.stringify(pick(dispute));
  $("#parts").hidden = false;
  if (changed(({ frames }) => frames.length)) load($("#moment"), () => moment(dispute, cards));
  const context = { dispute, view, refresh: () => load($("#standing"), refresh) };
  if (changed(mainStepKey)) fill($("#main-step"), mainStep(context));
  else if (view.position !== shown.position) $("#remedies")?.dispatchEvent(new Event("outdated"));
  if (changed(({ may }) => may)) fill($("#other-steps"), otherSteps(context));
  showResume(view);
  fill($("#hearing"), caseHistory(dispute));
  fill($("#why"), h("h2", {}, "Why it happened"), explanation(dispute.game, dispute.why), h("p", { class: "row" }, related(dispute, view)));
  fill($("#record"), record(dispute));
  shown = { dispute, position: view.position, summary: summary(view) };
  return standing(dispute);
}

load($("#standing"), refresh);

keepChecking(async () => {
  if (!shown) return;
  const view = await get(matchRoute);
  showResume(view);
  // Mere play changes nothing in a case that has been ruled on.
  const matters = isPending(shown.dispute) || summary(view) !== shown.summary;
  if (view.position !== shown.position && matters) await load($("#standing"), refresh);
}, 2);
