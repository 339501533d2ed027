// What a seat can do at any time: set auto-pass, concede and call a judge.

import { showDialog } from "../boards/dialog.js";
import { fill, h, smallButton } from "../dom.js";
import { whenChanged } from "../match/replay.js";
import { formOf } from "../ui/forms.js";
import { complain } from "../ui/loading.js";
import { callJudgeButton } from "./judge-calls.js";
import { command } from "./commands.js";
import { hasEmptySeat } from "./waiting.js";

const AUTO_PASS = {
  off: "Off: ask me at every chance to respond",
  own: "Own: pass after my own plays",
  always: "Always: never ask me to respond",
};

const radio = (name, value, label, attributes) => h("label", { class: "check" }, h("input", { type: "radio", name, value, ...attributes }), label);

function showAutoPass(replay, forced) {
  const { seat, seats } = replay.view;
  const set = (setting) => command(replay, { type: "auto_pass", setting }).catch(complain);
  const settings = Object.entries(AUTO_PASS).map(([setting, label]) =>
    radio("auto-pass", setting, label, { checked: seats[seat].auto_pass === setting, onchange: () => set(setting) }));
  function onchange({ target }) {
    forced.passed = target.checked;
    replay.changed();
  }
  showDialog(
    "Auto-pass",
    h("fieldset", {}, h("legend", {}, "The server passes for you, and everybody sees your setting"), settings),
    h("label", { class: "check" }, h("input", { type: "checkbox", checked: forced.passed, onchange }), "Pass at once when I have nothing to play"),
    h("p", { class: "muted small" }, "A quick pass can tell a person that you hold no response, so this starts on only against bots."),
  );
}

function showConcede(replay) {
  const scopes = replay.view.best_of > 1 && [radio("scope", "game", "This game only", { checked: true }), radio("scope", "match", "The whole match")];
  const form = formOf([h("p", {}, "You cannot take this back."), scopes], "Concede", async () => {
    await command(replay, { type: "concede", scope: form.elements.scope?.value ?? "match" });
    dialog.close();
  });
  const dialog = showDialog("Concede?", form);
}

function passWhenForced(replay, choice) {
  const { seat, seats } = replay.view;
  const forced = { passed: seats.length > 1 && seats.every((each) => each.bot || each.seat === seat), last: null };
  replay.watch(() => {
    const { pending } = choice;
    if (!forced.passed || choice.sending || !pending?.window || choice.plays(pending).length > 1 || pending.id === forced.last) return;
    forced.last = pending.id;
    choice.send(choice.plays(pending), { unasked: true });
  });
  return forced;
}

export function seatTools(replay, choice) {
  const element = h("div", { class: "seat-tools" });
  let forced = null;
  const read = ({ seat, seats }) => [seat !== null && !hasEmptySeat(replay), replay.ongoing, seats[seat]?.auto_pass];
  replay.watch(whenChanged(() => read(replay.view), (seated, ongoing, autoPass) => {
    element.hidden = !seated || replay.view.read_only;
    if (element.hidden) return;
    forced ??= passWhenForced(replay, choice);
    fill(
      element,
      ongoing && smallButton(`Auto-pass: ${autoPass}`, () => showAutoPass(replay, forced)),
      callJudgeButton(replay, "Call a judge"),
      ongoing && smallButton("Concede", () => showConcede(replay)),
    );
  }));
  return element;
}
