// Calling a judge.

import { path } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { h, smallButton, toast } from "../dom.js";
import { atLeast, me } from "../session.js";
import { draftBox, field, formOf, select } from "../ui/forms.js";
import { counted } from "../ui/words.js";
import { untilAnswered, write } from "./commands.js";

const EVENTS_OFFERED = 25;

/** What the call will do to play (JC-09). */
function effectOfCall({ result, status, seat, seats, clock }) {
  if (result) return null;
  const what = clock ? "play and the clocks" : "play";
  const left = seats[seat]?.pauses_left;
  if (left === 0) {
    const meanwhile = status === "paused" ? "If the present pause ends, play goes on" : "Play goes on";
    return h("p", { class: "notice warn small" }, `You have no pauses left, so this call does not stop ${what}. ${meanwhile} until a judge claims your call.`);
  }
  return h("p", { class: "muted small" }, `Calling a judge stops ${what}.`, seat !== null && ` It uses a pause, and you have ${counted(left, "pause")} left.`);
}

/** A seat has one dispute open at a time. */
function showOpenCase({ id }) {
  const link = h("a", { class: "button primary", href: path`/disputes/${id}` }, "Open the case");
  showDialog("You have called a judge", h("p", {}, "Your call is still waiting for a ruling. You can add a statement to it."), h("p", {}, link));
}

function callJudge(replay, position) {
  const { seat, disputes } = replay.view;
  const open = seat !== null && disputes.find((each) => each.seat === seat && !["ruled", "final"].includes(each.status));
  if (open) return showOpenCase(open);
  const nearby = replay.film.events.slice(1, position + 1).filter((event) => !event.minor || event.position === position).slice(-EVENTS_OFFERED);
  const about = select({}, nearby.reverse().map((event) => [event.position, `${event.position}. ${event.text}`]));
  const claim = draftBox(`${me.id}/${replay.id}/claim`, { required: true, maxlength: 4000, rows: 4 });
  const form = formOf(
    [
      field("About which event?", about),
      field("What do you think went wrong?", claim, "Every player of the match can read it."),
      effectOfCall(replay.view),
    ],
    "Call the judge",
    async () => {
      const reply = await write(replay, "disputes", { position: Number(about.value), claim: claim.value });
      form.reset();
      dialog.close();
      if (reply.match_status === "live") toast("A judge has been called. Play goes on until one claims the call.", "warn");
      else toast("A judge has been called.", "good");
      await untilAnswered(replay, () => replay.refresh());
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
