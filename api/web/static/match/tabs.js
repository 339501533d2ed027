import { h } from "../dom.js";

/** `panels` are elements by name. The replay hears of a switch, since a panel may load only when it shows. */
export function tabs(replay, panels) {
  const names = Object.keys(panels);
  const buttons = names.map((name) =>
    h("button", { type: "button", role: "tab", id: `tab-${name}`, "aria-controls": `panel-${name}`, onclick: () => select(name) }, name));

  function select(chosen) {
    names.forEach((name, n) => {
      panels[name].hidden = name !== chosen;
      buttons[n].ariaSelected = name === chosen;
      buttons[n].tabIndex = name === chosen ? 0 : -1;
    });
    replay.changed({ tab: chosen });
  }

  // After a click the arrows go on stepping through the match. They move between tabs for those who came by keyboard.
  let byKeyboard = false;
  function onkeydown(event) {
    const shift = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (!shift || !byKeyboard) return;
    event.preventDefault();
    const next = (names.indexOf(replay.tab) + shift) % names.length;
    select(names[next]);
    buttons[next].focus();
  }

  for (const name of names) {
    Object.assign(panels[name], { id: `panel-${name}`, role: "tabpanel" }).setAttribute("aria-labelledby", `tab-${name}`);
  }
  select(names[0]);
  const onfocusin = ({ target }) => (byKeyboard = target.matches(":focus-visible"));
  const list = h("div", { role: "tablist", "aria-label": "About the match", onkeydown, onfocusin }, buttons);
  return { select, element: h("div", { class: "panels" }, list, Object.values(panels)) };
}
