// What the visitor can do next in a case. This only picks the form: the server decides what is allowed.

import { path, post } from "../api.js";
import { $, h, toast } from "../dom.js";
import { keepReceipt } from "../play/receipts.js";
import { atLeast, me } from "../session.js";
import { draftBox, field, onSubmit } from "../ui/forms.js";
import { signInLink } from "../ui/states.js";
import { isPending } from "./disputes.js";
import { rulingForm } from "./ruling.js";

const note = (...words) => h("p", { class: "notice" }, words);

export function actions(dispute, view, refresh) {
  const { status, judge } = dispute;

  /** A form that posts to the dispute. `body` makes the request of the form's values. */
  function form(title, step, parts, words, body) {
    const element = h("form", { class: "panel stack", "aria-label": title, "data-step": step }, h("h2", {}, title), parts, h("button", { class: "primary" }, words));
    return onSubmit(element, async (values) => {
      const reply = await post(path`/v1/disputes/${dispute.id}/${step}`, body?.(values));
      if (view.seat !== null) keepReceipt(reply);
      element.reset();
      toast("It is on the record.");
      await refresh();
      $("#hearing").focus();
    });
  }

  const box = (name, words, hint) => field(words, draftBox(`${me.id}/${dispute.id}/${status}/${name}`, { name, required: true, maxlength: 4000 }), hint);
  const sameValues = (values) => values;

  if (status === "final") return note("The appeal has been heard, and this ruling is final.");
  if (!me) return note(signInLink(), " to take part, if you play in this match or judge it.");
  if (view.seat !== null) {
    return isPending(dispute)
      ? form("Give your side", "statements", box("text", "Your statement", "The judge and the other players can read it."), "Add statement", sameValues)
      : form("Appeal", "appeal", box("reason", "Why the ruling is wrong", "A head judge hears it, once."), "Appeal the ruling", sameValues);
  }
  if (!isPending(dispute)) return note("A player of this match may appeal the ruling, once.");
  if (!atLeast("judge")) return note("This case is waiting for a ruling.");
  if (judge === me.id) {
    const { parts, body } = rulingForm(dispute, view, box("reason", "Reason", "The players will read it."));
    return form(status === "appealed" ? "Rule on the appeal" : "Your ruling", "rulings", parts, "Make the ruling", body);
  }
  if (!atLeast("head_judge") && (judge || status === "appealed")) {
    return note(status === "appealed" ? "The appeal is waiting for a head judge." : "Another judge has this case.");
  }
  const effect = view.result ? "The players are told that you have it." : "The players are told, and you see every card until you rule.";
  const words = judge ? "Take it over" : status === "appealed" ? "Hear the appeal" : "Claim the case";
  return form(judge ? "Another judge has this case" : "Waiting for a judge", "claim", h("p", { class: "muted" }, effect), words);
}
