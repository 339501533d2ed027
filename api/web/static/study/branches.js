// Trying another move: a branch from the decision on show.

import { path, post } from "../api.js";
import { h } from "../dom.js";
import { me } from "../session.js";
import { formSheet } from "../ui/actions.js";
import { field, select } from "../ui/forms.js";
import { signInLink } from "../ui/loading.js";
import { resultText } from "../ui/formatting.js";
import { parentAddress } from "./study.js";

const OPPONENTS = [["greedy", "A bot"], ["search", "A bot that looks ahead"], ["", "Nobody: I play both sides"]];

export async function openBranch(replay, body) {
  location.assign(path`/matches/${(await post(`${replay.route}/branches`, body)).id}`);
}

/** A bot for every seat but this one. */
export const botsAround = (replay, own, bot) => Object.fromEntries(bot ? replay.view.seats.filter(({ seat }) => seat !== own).map(({ seat }) => [seat, bot]) : []);

export function branchSheet(replay) {
  const { view, film, position } = replay;
  const title = "Try another move";
  if (!me) return formSheet(title, h("p", {}, signInLink(), " to play on from here. Your branches are kept."), "Close", async () => {});
  if (view.branch && position < view.branch.begins) {
    const there = async () => location.assign(`${parentAddress(replay)}?at=${Math.min(position, view.branch.position)}`);
    return formSheet(title, h("p", {}, "This moment comes before the branch parts, so it is tried from the match that the branch came from."), "Go there", there);
  }
  const isDecision = (event) => event.type === "decision_asked";
  const asked = film.events[film.find(position, -1, isDecision) ?? film.find(1, 1, isDecision)];
  const side = select({ name: "seat" }, replay.names.map((name, seat) => [seat, name]));
  side.value = view.seat ?? asked?.data.seat ?? 0;
  const mayKeepCards = view.sees_everything || (view.branch && !view.read_only);
  const fields = [
    asked && h("p", {}, `Play goes on from ${replay.names[asked.data.seat]}'s decision in ${asked.turn ? `turn ${asked.turn}` : "the set-up"}, with fresh chance. The match itself does not change.`),
    h("div", { class: "fields" }, field("Play as", side), field("Against", select({ name: "bot" }, OPPONENTS))),
    mayKeepCards
      ? field("Hidden cards", select({ name: "redeal" }, [["true", "Dealt again"], ["", "As they were"]]), "A link that you share shows only branches that were dealt again.")
      : h("p", { class: "muted small" }, "The cards that you could not see are dealt again."),
  ];
  return formSheet(title, fields, "Play on from here", ({ seat, bot, redeal }) => openBranch(replay, { position, redeal: Boolean(redeal), bots: botsAround(replay, Number(seat), bot) }));
}

export const variationLink = (replay, { id, redealt, result }) =>
  h("a", { href: path`/matches/${id}` }, `↳ A branch${redealt ? ", dealt again" : ""}: ${result ? resultText(result, replay.names) : "in play"}`);

export function branchNotice(replay) {
  const { branch } = replay.view;
  return branch && h("p", { class: "notice info small" }, `This is a branch${branch.redealt ? ", with the hidden cards dealt again" : ""}. It counts for nothing. `, h("a", { href: `${parentAddress(replay)}?at=${branch.position}` }, "Back to its moment"));
}
