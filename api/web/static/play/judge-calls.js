// Calling a judge.

import { path } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { h, smallButton, toast } from "../dom.js";
import { atLeast, me } from "../session.js";
import { draftBox, field, formOf, offer, select } from "../ui/forms.js";
import { complain } from "../ui/loading.js";
import { counted } from "../ui/formatting.js";
import { untilAnswered, write } from "./commands.js";

/** Any event of the match, by turn, the latest first. The one at `position` is chosen to begin with. */
function eventPicker({ film, view }, position) {
  const turns = new Map();
  let game = 1;
  for (const event of film.events.slice(1)) {
    if (event.type === "game_started") game = event.data.number;
    if (event.minor && event.position !== position) continue;
    const name = `${view.best_of > 1 ? `Game ${game}: ` : ""}${event.turn ? `Turn ${event.turn}` : "Set-up"}`;
    turns.set(name, turns.get(name) ?? []).get(name).unshift([event.position, `${event.position}. ${event.text}`]);
  }
  const about = select({}, []);
  const turn = select({ onchange: () => offer(about, turns.get(turn.value)) }, [...turns.keys()].reverse().map((name) => [name, name]));
  turn.value = [...turns].find(([, events]) => events.some(([at]) => at === position))[0];
  offer(about, turns.get(turn.value), String(position));
  return { fields: [field("In which turn?", turn), field("About which event?", about)], read: () => Number(about.value) };
}

/** The event on show. But a finished match opens at its set-up, and a call is then more likely about how it ended. */
function likelyEvent(replay) {
  const ending = replay.view.result && replay.position <= replay.opening && replay.film.ofType("game_ended").at(-1);
  return (ending || replay.event)?.position ?? 1;
}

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

async function callJudge(replay, chosen) {
  const { seat, disputes } = replay.view;
  const open = seat !== null && disputes.find((each) => each.seat === seat && !["ruled", "final"].includes(each.status));
  if (open) return showOpenCase(open);
  if (replay.film.end < replay.view.position) await replay.loadRest();
  const about = eventPicker(replay, chosen ?? likelyEvent(replay));
  const claim = draftBox(`${me.id}/${replay.id}/claim`, { required: true, maxlength: 4000, rows: 4 });
  const form = formOf(
    [
      about.fields,
      field("What do you think went wrong?", claim, "Every player of the match can read it."),
      effectOfCall(replay.view),
    ],
    "Call the judge",
    async () => {
      const reply = await write(replay, "disputes", { position: about.read(), claim: claim.value });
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

/** For a seat or a judge. `position` is the event to offer first, if the button is about one. */
export function callJudgeButton(replay, label, position) {
  const allowed = !replay.view.read_only && !replay.view.branch && (replay.view.seat !== null || atLeast("judge"));
  return allowed && smallButton(label, () => callJudge(replay, position).catch(complain));
}
