import { address, all, get, path } from "../api.js";
import { cardIndex } from "../boards/board.js";
import { $, fill, h } from "../dom.js";
import { badge, keepChecking, load } from "../ui/states.js";
import { resultText } from "../ui/words.js";
import { actions } from "./actions.js";
import { isPending, statusBadge } from "./disputes.js";
import { explanation, verdicts } from "./evidence.js";
import { hearing } from "./hearing.js";
import { moment } from "./moment.js";

const id = $("#case").dataset.id;
const caseRoute = path`/v1/disputes/${id}`;
const matchRoute = path`/v1/matches/${id.slice(0, id.lastIndexOf("-"))}`;
let [shown, cards] = [null, null];

function standing({ status, result, seats, match_status }) {
  const match = result ? resultText(result, seats) : `The match is ${match_status}`;
  const form = $("#actions form:not([data-step=claim])");
  const jump = form && h("a", { class: "jump", href: "#actions" }, `${form.ariaLabel} ↓`);
  return h("p", { class: "row" }, statusBadge(status), h("span", { class: "muted" }, match), jump);
}

function related({ game, event, why, match }, view) {
  const docket = (filter, words) => h("a", { class: "chip", href: address("/disputes", { game, ...filter }) }, words);
  return [
    view.sees_everything && h("a", { class: "chip", href: path`/matches/${match}/what-if` }, "What if the rules read otherwise?"),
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
  if (changed(({ status, judge, match_status }) => [status, judge, match_status === "finished"])) {
    fill($("#actions"), actions(dispute, view, () => load($("#standing"), refresh)));
  }
  fill($("#hearing"), hearing(dispute));
  fill($("#why"), h("h2", {}, "Why it happened"), explanation(dispute.game, dispute.why), h("p", { class: "row" }, related(dispute, view)));
  fill($("#record"), record(dispute));
  shown = { dispute, position: view.position };
  return standing(dispute);
}

load($("#standing"), refresh);

keepChecking(async () => {
  if (!shown) return;
  const { position, disputes } = await get(matchRoute);
  const now = disputes.find((each) => each.id === id);
  if (position !== shown.position && (isPending(now) || now.status !== shown.dispute.status)) await load($("#standing"), refresh);
}, 4);
