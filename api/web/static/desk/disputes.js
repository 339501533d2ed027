// Disputes and penalties as lists.

import { path } from "../api.js";
import { h } from "../dom.js";
import { gameName } from "../session.js";
import { playerLink } from "../ui/links.js";
import { badge } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { joined, named, spaced, titled, when } from "../ui/formatting.js";

const STATUSES = {
  open: ["Needs a judge", "bad"],
  claimed: ["With a judge", "info"],
  ruled: ["Ruled", "good"],
  appealed: ["On appeal", "warn"],
  final: ["Final", ""],
};

export const statusBadge = ({ status, referred }) => (referred && status === "open" ? badge("Needs a head judge", "bad") : badge(...STATUSES[status]));

export const isPending = ({ status }) => !["ruled", "final"].includes(status);

/** Who holds a case, or whose ruling stands. */
export const judgeOf = (dispute) => dispute.judge_name && [isPending(dispute) ? "Held by " : "Ruled by ", named(dispute.judge_name)];

function disputeEntry(dispute) {
  const { id, claim, position, cards, remedies } = dispute;
  const title = claim ?? `About event ${position}${cards.length ? `: ${cards.join(", ")}` : ""}`;
  const facts = [
    dispute.opened_by_name && named(dispute.opened_by_name),
    gameName(dispute.game),
    dispute.tournament && named(dispute.tournament),
    judgeOf(dispute),
    remedies.map(spaced).join(", "),
    when(dispute.opened_at),
  ];
  return h(
    "div",
    { class: "entry" },
    h("a", { class: "entry-title", href: path`/disputes/${id}` }, h("span", { class: "clamped", dir: "auto" }, title)),
    h("span", { class: "entry-side" }, statusBadge(dispute)),
    h("p", { class: "entry-note" }, joined(facts)),
  );
}

export const disputeList = (disputes) => list(disputes, disputeEntry);

const penaltyEntry = ({ penalty, dispute, call, player, name, tournament, at }) =>
  h(
    "div",
    { class: "entry" },
    h("a", { class: "entry-title", href: call ? path`/tournaments/${tournament}#calls` : path`/disputes/${dispute}` }, titled(penalty)),
    h("span", { class: "entry-side small" }, playerLink(player, name)),
    h("p", { class: "entry-note" }, joined([tournament && named(tournament), when(at)])),
  );

export const penaltyList = (penalties) => list(penalties, penaltyEntry);

const callEntry = ({ tournament, round, table, name, infraction_name, penalty, status, at }) =>
  h(
    "div",
    { class: "entry" },
    h("a", { class: "entry-title", href: path`/tournaments/${tournament}#calls` }, name && [named(name), ": "], infraction_name),
    h("span", { class: "entry-side" }, statusBadge({ status, referred: false })),
    h("p", { class: "entry-note" }, joined([named(tournament), table && `round ${round}, table ${table}`, penalty !== "none" && spaced(penalty), when(at)])),
  );

export const callList = (calls) => list(calls, callEntry);
