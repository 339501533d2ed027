import { showDialog } from "../boards/dialog.js";
import { h } from "../dom.js";
import { switchView } from "./heading.js";
import { togglePlay } from "./playback-controls.js";

const KEYS = [
  [["←", "→"], "Previous or next event"],
  [["Shift ←", "Shift →"], "Previous or next decision"],
  [["[", "]"], "Previous or next turn"],
  [["Home", "End"], "The start of play, or the end"],
  [["Space"], "Auto-play, or pause"],
  [["W"], "Why did this happen?"],
  [["V"], "See as the next viewer"],
  [["F"], "Flip the board"],
  [["/"], "Search the log"],
  [["P"], "Pass, in your own game"],
];

export function showKeys() {
  const line = ([keys, meaning]) => [h("dt", {}, keys.map((key) => [h("kbd", {}, key), " "])), h("dd", {}, meaning)];
  showDialog("Keys", h("dl", { class: "facts" }, KEYS.map(line)));
}

/** Whether the focused control has a use of its own for the key. */
function isTaken({ target, key }) {
  if (document.querySelector("dialog[open]") || target.closest("textarea, select, input:not([type=range], [type=radio], [type=checkbox])")) return true;
  return key === " " && target.closest("button, input:not([type=range]), summary") !== null;
}

export function listenForKeys(replay, { explain, search, pass }) {
  const views = () => replay.views();
  const actions = {
    ArrowLeft: (event) => replay.step(event.shiftKey ? "decision" : "event", -1),
    ArrowRight: (event) => replay.step(event.shiftKey ? "decision" : "event", 1),
    "[": () => replay.step("turn", -1),
    "]": () => replay.step("turn", 1),
    Home: () => replay.go(replay.opening),
    End: () => replay.go(replay.view.position),
    " ": () => togglePlay(replay),
    w: explain,
    v: () => switchView(replay, views()[(views().indexOf(replay.seenAs) + 1) % views().length]),
    f: () => replay.changed({ flips: replay.flips + 1 }),
    "/": search,
    p: (event) => event.repeat || pass(),
    "?": showKeys,
  };
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key] ?? actions[event.key?.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTaken(event)) return;
    event.preventDefault();
    action(event);
  });
}
