// A judge's call: the player, the infraction, and then the penalty.

import { get, post } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { button, fill, h, toast } from "../dom.js";
import { field, formOf } from "../ui/forms.js";
import { load } from "../ui/loading.js";
import { capital, counted, named, sentence, titled } from "../ui/formatting.js";

const EXTRA_MINUTES = [0, 1, 2, 3, 5, 10];
const PENALTIES = ["none", "warning", "game_loss", "match_loss", "disqualification"];

export const penaltyName = (penalty) => (penalty === "none" ? "No penalty" : titled(penalty));

const chips = (legend, name, choices, chosen) =>
  h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, choices.map(([value, words]) => h("label", { class: "check chip" }, h("input", { type: "radio", name, value, checked: value === chosen }), words))));

export const penaltyChips = (chosen, penalties = PENALTIES) => chips("Penalty", "penalty", penalties.map((each) => [each, penaltyName(each)]), chosen);

function details(followed, { route, player, isAtTable }, { infraction, usual, penalty, upgrade, allowed, earlier }, done) {
  const { role, terms } = followed.progress;
  const offered = role === "head_judge" ? PENALTIES : allowed;
  const both = player && isAtTable && h("label", { class: "check" }, h("input", { type: "checkbox", name: "both" }), "The opponent did it too");
  const fields = [
    h("div", { class: "stack tight" }, h("h2", {}, infraction.name), h("p", {}, infraction.remedy)),
    player && h("p", { class: ["notice", upgrade && "warn"] }, `Usual at ${terms.level} level: ${penaltyName(usual).toLowerCase()}. `, earlier.length ? `${counted(earlier.length, "earlier call")} for this. ` : "No earlier call for this. ", upgrade && sentence(`Upgrade: ${upgrade}`)),
    player && penaltyChips(penalty, offered),
    isAtTable && chips("Extra time", "minutes", EXTRA_MINUTES.map((count) => [count, count ? `+${count} min` : "None"]), 0),
    h(
      "details",
      {},
      h("summary", {}, "A note, a position, or both players"),
      h("div", { class: "stack" }, field("Note", h("textarea", { name: "note", rows: 2, maxlength: 2000 })), field("Position", h("input", { name: "position", type: "url" }), ["Set it up on ", h("a", { href: "/table", target: "_blank" }, "the table page"), ", and paste its link."]), both),
    ),
  ];
  return formOf(fields, "Record the call", async (values) => {
    // Left to the server, each of two players gets the penalty that their own record calls for.
    const chosen = values.both && values.penalty === penalty ? null : values.penalty;
    const made = await post(route, { player, infraction: infraction.id, penalty: chosen, both_players: Boolean(values.both), extension_seconds: 60 * Number(values.minutes ?? 0), note: values.note, position: values.position });
    toast(`Call ${made.number} is recorded: ${penaltyName(made.penalty).toLowerCase()}.`);
    done();
    await followed.written();
  });
}

/** `player` is null for a call that blames nobody, and `at` for one away from a table. */
export function callSheet(followed, player, name, at) {
  const route = at ? `${followed.tableRoute(at.round, at.table)}/calls` : `${followed.route}/calls`;
  const body = h("div", { class: "stack" });
  const dialog = showDialog(player ? `A call about ${name}` : "A call with no penalty", body);

  async function infractions() {
    const [{ items }, calls] = await Promise.all([get(`${followed.route}/infractions`, { player }, { urgent: true }), player && get("/v1/calls", { tournament: followed.id, player }, { urgent: true })]);
    const offered = items.filter(({ infraction }) => Boolean(player) === (infraction.group !== "question"));
    const earlier = calls ? calls.items.toReversed().map((call) => `${call.infraction_name} (${penaltyName(call.penalty).toLowerCase()})`) : [];
    const pick = (advice) => fill(body, details(followed, { route, player, isAtTable: Boolean(at) }, advice, () => dialog.close()), button("Back to the infractions", () => fill(body, content), { class: "quiet" }));
    const choice = (advice) => button([h("span", {}, advice.infraction.name), h("small", { class: "muted" }, penaltyName(advice.penalty))], () => pick(advice), { class: "infraction" });
    const groups = [...new Set(offered.map(({ infraction }) => infraction.group))];
    const content = [
      earlier.length > 0 && h("p", { class: "notice warn" }, "Earlier calls about ", named(name), `: ${earlier.join("; ")}.`),
      groups.map((group) => h("div", { class: "stack tight" }, h("h3", {}, capital(group)), offered.filter(({ infraction }) => infraction.group === group).map(choice))),
    ];
    return content;
  }

  load(body, infractions);
}
