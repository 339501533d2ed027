// Notes and marks on events.

import { post, send } from "../api.js";
import { h } from "../dom.js";
import { me } from "../session.js";
import { actionButton, formSheet } from "../ui/actions.js";
import { draftBox, field, select } from "../ui/forms.js";
import { named } from "../ui/formatting.js";
import { isShared, loadNotes } from "./study.js";

const MARKS = [["", "None"], ["!", "! Good"], ["!!", "!! Brilliant"], ["!?", "!? Interesting"], ["?!", "?! Dubious"], ["?", "? Mistake"], ["??", "?? Blunder"]];

export function noteSheet(replay) {
  const event = replay.event ?? replay.film.events[1];
  const readers = isShared(replay) ? "Everyone who has a link to these notes can read it." : "Only you can read it, until you share the match.";
  const box = draftBox(`note ${replay.view.id} ${event.position}`, { name: "text", maxlength: 2000 });
  formSheet("Add a note", [h("p", { class: "muted" }, event.text), field("Note", box, readers), field("Mark", select({ name: "mark" }, MARKS))], "Save the note", async (values) => {
    await post(`${replay.route}/notes`, { position: event.position, ...values });
    box.form.reset();
    await loadNotes(replay);
  });
}

export const noteText = ({ mark, text, author, name }) =>
  h("span", { class: "note" }, mark && h("b", {}, mark, " "), h("span", { class: "prose", dir: "auto" }, text), author !== me?.id && h("span", { class: "muted" }, " – ", named(name)));

export function eraseButton(replay, note) {
  const erase = () => send("DELETE", `${replay.route}/notes/${note.id}`).then(() => loadNotes(replay));
  return (note.author === me?.id || !isShared(replay)) && actionButton("Erase", erase, "small quiet");
}
