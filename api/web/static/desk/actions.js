// What the visitor can do next in a case. The server lists the steps that are open to them, in `may`.

import { path, post } from "../api.js";
import { $, h, toast } from "../dom.js";
import { keepReceipt } from "../play/receipts.js";
import { atLeast, me } from "../session.js";
import { draftBox, field, onSubmit } from "../ui/forms.js";
import { signInLink } from "../ui/loading.js";
import { named, sentence } from "../ui/formatting.js";
import { isPending } from "./disputes.js";
import { rulingForm } from "./ruling.js";

const DRAFTS = { state: "statement", appeal: "appeal", rule: "ruling" };

const note = (...words) => h("p", { class: "notice" }, words);

// A draft belongs to its step, whoever holds the case meanwhile.
const draftKey = (dispute, step) => `${me.id}/${dispute.id}/${DRAFTS[step]}`;

/** Makes a form post to the dispute. `body` makes the request of the form's values. */
function posting(form, route, { dispute, view, refresh }, body) {
  return onSubmit(form, async (values) => {
    const reply = await post(path`/v1/disputes/${dispute.id}/${route}`, await body?.(values));
    if (view.seat !== null) keepReceipt(reply);
    form.reset();
    toast("It is on the record.");
    await refresh();
    $("#hearing").focus();
  });
}

function nothingToDo(dispute, view) {
  const { status, why_not, judge_name } = dispute;
  if (status === "final") return note("The appeal has been heard, and this ruling is final.");
  if (view.read_only) return note("This match was imported, so its cases can only be read.");
  if (!me) return note(signInLink(), " to take part, if you play in this match or judge it.");
  if (view.seat !== null) return note(sentence(why_not));
  if (!isPending(dispute)) return note("A player of this match may appeal the ruling, once.");
  if (judge_name) return note(named(judge_name), " has this case.", atLeast("judge") && !atLeast("head_judge") && " Only a head judge can take it over.");
  if (status === "appealed") return note("The appeal is waiting for a head judge. ", atLeast("head_judge") && sentence(why_not));
  return note(why_not ? sentence(why_not) : "This case is waiting for a ruling.");
}

/** What `mainStep` depends on. While this stays the same, a form that is being filled in is left alone. */
export function mainStepKey({ may, status, judge, why_not, result }) {
  if (may[0] === "state" || may[0] === "appeal") return [may[0]];
  return [may[0], status, judge, why_not, result];
}

export function mainStep(context) {
  const { dispute, view } = context;
  const { status, judge_name, may } = dispute;
  const box = (name, words, hint) => field(words, draftBox(draftKey(dispute, may[0]), { name, required: true, maxlength: 4000 }), hint);
  const sameValues = (values) => values;

  function form(title, route, parts, words, body) {
    const element = h("form", { class: "panel stack", "aria-label": title, "data-step": route }, h("h2", {}, title), parts, h("button", { class: "primary" }, words));
    return posting(element, route, context, body);
  }

  if (may[0] === "state") return form("Give your side", "statements", box("text", "Your statement", "The judge and the other players can read it."), "Add statement", sameValues);
  if (may[0] === "appeal") return form("Appeal", "appeal", box("reason", "Why the ruling is wrong", "A head judge hears it, once."), "Appeal the ruling", sameValues);
  if (may[0] === "rule") {
    const { parts, body } = rulingForm(dispute, view, `${draftKey(dispute, "rule")}/parts`);
    return form(status === "appealed" ? "Rule on the appeal" : "Your ruling", "rulings", [box("reason", "Reason", "The players will read it."), parts], "Make the ruling", body);
  }
  if (may[0] !== "claim") return nothingToDo(dispute, view);
  const effect = h("p", { class: "muted" }, view.result ? "The players are told that you have it." : "The players are told, and you see every card until you rule.");
  if (judge_name) return form(`${judge_name} has this case`, "claim", effect, "Take it over");
  if (status === "appealed") return form("Waiting for a head judge", "claim", effect, "Hear the appeal");
  return form(dispute.referred ? "Referred to a head judge" : "Waiting for a judge", "claim", effect, "Claim the case");
}

/** Words that were being written when their step closed, as a statement is by the ruling. */
function unsent(dispute) {
  const steps = me ? Object.keys(DRAFTS).filter((step) => !dispute.may.includes(step)) : [];
  return steps.map((step) => {
    const text = sessionStorage.getItem(draftKey(dispute, step));
    return text && h("div", { class: "notice warn stack tight small" }, h("strong", {}, `Your ${DRAFTS[step]} has not been sent. It is kept in this tab:`), h("p", { class: "prose", dir: "auto" }, text));
  });
}

export function otherSteps(context) {
  const { may } = context.dispute;
  const step = (route, words) => posting(h("form", { class: "stack tight" }, h("button", {}, words)), route, context);
  const steps = [may.includes("refer") && !atLeast("head_judge") && step("referral", "Refer to a head judge"), may.includes("release") && step("release", "Release the case")];
  return [steps.some(Boolean) && h("div", { class: "row" }, steps), unsent(context.dispute)];
}
