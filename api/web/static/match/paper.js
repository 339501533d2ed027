// The page of a match that was played on paper. It has a result, and no plays to step through.

import { all, path } from "../api.js";
import { h } from "../dom.js";
import { callJudgeButton } from "../play/judge-calls.js";
import { joined, named, resultText, sentence, titled } from "../ui/formatting.js";
import { playerLink } from "../ui/links.js";

function decklist(name, { sections }) {
  const section = ([title, cards]) => [h("h3", {}, titled(title)), h("p", {}, Object.entries(cards).map(([card, count]) => `${count} ${card}`).join("; "))];
  return h("details", {}, h("summary", {}, named(name), "'s deck"), h("div", { class: "stack tight" }, Object.entries(sections).map(section)));
}

export async function paperResult(replay) {
  const { view, names, game } = replay;
  const seated = await all(`${replay.route}/events`, { type: "seat_taken" });
  const gamesWon = (name, seat) => [named(name), ` ${view.result.games.filter(({ winners }) => winners.includes(seat)).length}`];
  const isTable = view.creator === "service";
  return h(
    "section",
    { class: "panel stack paper-result" },
    h("p", { class: "eyebrow" }, `${game.name}, played on paper`),
    h("h1", {}, joined(view.seats.map(({ player, name }) => playerLink(player, name)), " v ")),
    h("p", { class: ["notice", view.result.outcome === "void" ? "warn" : "good"] }, named(sentence(resultText(view.result, names))), isTable && view.result.outcome === "void" && " The tournament has changed this result."),
    view.result.outcome !== "void" && view.result.games.length > 1 && h("p", {}, "Games won: ", joined(names.map(gamesWon), ", "), "."),
    seated.filter(({ data }) => data.deck?.sections).map(({ data }) => decklist(names[data.seat], data.deck)),
    view.disputes.map(({ id }, n) => h("a", { href: path`/disputes/${id}` }, `Dispute ${n + 1}`)),
    h("p", { class: "row" }, view.tournament && h("a", { class: "button small", href: path`/tournaments/${view.tournament}` }, "The tournament"), !isTable && callJudgeButton(replay, "Dispute the result", view.position - 1)),
  );
}
