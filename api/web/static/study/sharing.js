// Links to a match, each with what its reader will see.

import { get, post, send } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { fill, h } from "../dom.js";
import { actionButton } from "../ui/actions.js";
import { copyable, field, formOf } from "../ui/forms.js";
import { load } from "../ui/loading.js";
import { day, named } from "../ui/formatting.js";
import { isOpenedFile, isShared } from "./study.js";

function readersSee(replay) {
  const { view } = replay;
  if (isShared(replay)) return "Anyone who has it sees what you see here, until its owner revokes it.";
  if (isOpenedFile(replay)) return "Anyone who has it sees every card, for an hour from when the file was opened.";
  if (replay.ruling) return "Anyone sees every card.";
  if (view.branch) return "Only you can open it, unless a ruling cites this branch.";
  if (view.visibility === "private") return "Only the players and the judges can open it. Nobody else sees your notes.";
  const afterwards = view.visibility === "open" && view.result && view.seed;
  return `${afterwards ? "Anyone sees every card" : "Anyone but the players and judges sees what a spectator saw, with no hands"}. Nobody else sees your notes.`;
}

function ownLinks(replay) {
  const [route, made, links] = [`${replay.route}/shares`, h("div", { role: "status" }), h("div", { class: "stack tight" })];
  const revoke = (id) => send("DELETE", `${route}/${id}`).then(() => (fill(made), show()));
  const line = ({ id, coach, created_at }) => h("p", { class: "row spread small" }, h("span", {}, `A link of ${day(created_at)}`, coach && [", with notes by ", named(coach)]), actionButton("Revoke", () => revoke(id), "small danger"));
  const show = () => load(links, async () => (await get(route)).items.map(line));
  const coach = field("Who may add notes (optional)", h("input", { name: "coach", autocomplete: "off" }), "An account's name, such as your coach's.");
  const form = formOf(coach, "Make a link", async (values) => {
    const { url } = await post(route, values);
    fill(made, h("div", { class: "notice good stack tight" }, copyable(`${url}?at=${replay.position}`, "The shared link"), h("p", { class: "small" }, "Copy it now. It is not shown again.")));
    await show();
  });
  show();
  return [h("h3", {}, "As you knew it"), h("p", {}, "Its reader needs no account. They see your hand and your notes, and the branches that you dealt again, but no card that was hidden from you."), form, made, links];
}

export function linkSheet(replay) {
  const { view } = replay;
  const isOwn = view.result && view.seat !== null && !view.branch && !isShared(replay);
  const plain = `${location.origin}${location.pathname}?at=${replay.position}&as=${replay.seenAs}`;
  showDialog("Copy a link", isOwn && ownLinks(replay), h("h3", {}, "To this moment"), h("p", {}, readersSee(replay)), copyable(plain, "The link to this moment"));
}
