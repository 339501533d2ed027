// The calls that have been made, and their appeals.

import { all, post } from "../api.js";
import { h, smallButton } from "../dom.js";
import { field } from "../ui/forms.js";
import { badge, empty } from "../ui/loading.js";
import { exportsCsv, list } from "../ui/tables.js";
import { joined, named, when } from "../ui/formatting.js";
import { formSheet } from "../ui/actions.js";
import { penaltyChips, penaltyName } from "./call-sheet.js";

function entry(followed, call) {
  const { role } = followed.progress;
  const write = (what, body) => post(`${followed.route}/calls/${call.number}/${what}`, body).then(() => followed.written());
  const words = (name, label) => field(label, h("textarea", { name, rows: 3, maxlength: 2000 }));
  const appeal = () => formSheet(`Appeal of call ${call.number}`, words("reason", "What the player says"), "Record the appeal", (values) => write("appeal", values));
  const decide = () => formSheet(`Decide call ${call.number}`, [call.player && penaltyChips(call.penalty), words("note", "Reason"), h("p", { class: "muted small" }, "There is no further appeal.")], "Record the decision", (values) => write("decision", values));
  const isLoss = ["game_loss", "match_loss"].includes(call.penalty);
  const facts = [
    `Call ${call.number}`,
    call.table && `round ${call.round}, table ${call.table}`,
    isLoss && (call.served_in ? `counts in round ${call.served_in}` : "counts in their next match"),
    call.extension_seconds > 0 && `+${Math.round(call.extension_seconds / 60)} min`,
    when(call.at),
  ];
  return h(
    "div",
    { class: "entry" },
    h("span", { class: "entry-title" }, call.name && [named(call.name), ": "], call.infraction_name),
    h("span", { class: "entry-side" }, call.status === "appealed" ? badge("On appeal", "warn") : badge(penaltyName(call.penalty), isLoss || call.penalty === "disqualification" ? "bad" : "")),
    h("p", { class: "entry-note" }, joined(facts)),
    h("p", { class: "prose" }, named(call.judge_name), ` ruled: ${penaltyName(call.first_penalty).toLowerCase()}. `, named(call.note), call.position.startsWith("/table#") && [" ", h("a", { href: call.position }, "See the position")]),
    call.appeal !== null && h("p", { class: "prose" }, "Appealed. ", named(call.appeal)),
    call.head_judge && h("p", { class: "prose" }, named(call.head_judge_name), `, as head judge, decided: ${penaltyName(call.penalty).toLowerCase()}. `, named(call.decision)),
    role && call.status !== "final" && h("p", { class: "row" }, call.status === "ruled" && smallButton("Record an appeal", appeal), role === "head_judge" && smallButton(call.status === "appealed" ? "Decide the appeal" : "Correct it", decide)),
  );
}

export async function callsOf(followed) {
  const calls = await all(`${followed.route}/calls`);
  if (!calls.length) return empty(followed.progress.role ? "No call yet. To make one, choose a table." : "There is no call about you. Only judges see other players'.");
  const save = h("button", { type: "button", class: "small" }, "Export CSV");
  exportsCsv(save, `${followed.id}-calls`, () => [`${followed.route}/calls`, {}]);
  return [h("p", {}, save), list(calls.toReversed(), (call) => entry(followed, call))];
}
