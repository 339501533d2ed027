// Calling a judge.

import { post } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { h, smallButton, toast } from "../dom.js";
import { atLeast } from "../session.js";
import { field, formOf, select } from "../ui/forms.js";
import { keepReceipt } from "./receipts.js";

const EVENTS_OFFERED = 25;

function callJudge(replay, position) {
  const nearby = replay.film.events.slice(1, position + 1).filter((event) => !event.minor || event.position === position).slice(-EVENTS_OFFERED);
  const about = select({}, nearby.reverse().map((event) => [event.position, `${event.position}. ${event.text}`]));
  const claim = h("textarea", { required: true, maxlength: 4000, rows: 4 });
  const form = formOf(
    [
      field("About which event?", about),
      field("What do you think went wrong?", claim),
      replay.view.status === "live" && h("p", { class: "muted small" }, "Calling a judge stops play and the clocks. Your opponent can read what you write."),
    ],
    "Call the judge",
    async () => {
      keepReceipt(await post(`${replay.route}/disputes`, { position: Number(about.value), claim: claim.value }));
      dialog.close();
      toast("A judge has been called.", "good");
      await replay.refresh();
    },
  );
  const dialog = showDialog("Call a judge", form);
  claim.focus();
}

/** For a seat or a judge. `position` gives the event to offer first. */
export function callJudgeButton(replay, label, position) {
  const allowed = !replay.view.read_only && (replay.view.seat !== null || atLeast("judge"));
  return allowed && smallButton(label, () => callJudge(replay, position()));
}
