// The match's terms, and the proof of it that can be taken away.

import { address, path } from "../api.js";
import { seatBadge } from "../boards/parts.js";
import { title } from "../boards/words.js";
import { fill, h } from "../dom.js";
import { copyButton } from "../play/copying.js";
import { downloadReceipts, receiptsOf } from "../play/receipts.js";
import { resultInWords } from "./heading.js";
import { whenChanged } from "./replay.js";
import { showShuffle } from "./shuffle.js";

export const facts = (entries) => h("dl", { class: "facts" }, entries.filter(([, value]) => value).map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]));

function seatLine({ seat, player, name, deck }) {
  const who = player.includes(":") ? h("bdi", {}, name) : h("a", { href: path`/players/${player}` }, h("bdi", {}, name));
  return [seatBadge(seat), [who, deck && h("span", { class: "muted" }, ` with ${deck}`)]];
}

function terms(replay) {
  const { view, game } = replay;
  const unusual = game.options.filter((option) => JSON.stringify(option.default) !== JSON.stringify(view.options[option.name]));
  return facts([
    ...view.seats.map(seatLine),
    ["Result", view.result && `${resultInWords(replay)} (${view.result.ended_by.replaceAll("_", " ")})`],
    ["Terms", [title(view.mode), view.best_of > 1 && `best of ${view.best_of}`, view.rated ? "rated" : "unrated", view.visibility].filter(Boolean).join(", ")],
    ["Clock", view.clock && `${+(view.clock.seconds / 60).toFixed(1)} min + ${view.clock.increment} s`],
    ["Tournament", view.tournament && h("a", { href: path`/tournaments/${view.tournament}` }, view.tournament)],
    ["Cards", view.card_set],
    ["Readings", unusual.map((option) => `${option.name} = ${view.options[option.name]}`).join(", ") || "The defaults"],
    ["Created", !replay.ruling && new Date(view.created_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })],
  ]);
}

function actions(replay) {
  const { view } = replay;
  const button = (label, onclick) => h("button", { type: "button", class: "small", onclick }, label);
  const scenario = () => (replay.ruling ? { game: view.game, ruling: replay.ruling.id } : { match: replay.id, at: replay.position });
  const link = () => `${location.origin}${location.pathname}?at=${replay.position}&as=${replay.seenAs}`;
  return h(
    "div",
    { class: "row" },
    !replay.ruling && button("Check the shuffle", () => showShuffle(replay)),
    !replay.ruling && view.result && view.sees_everything && h("a", { class: "button small", href: `${replay.route}/export`, download: `${replay.id}.json` }, "Download the bundle"),
    view.seat !== null && receiptsOf(replay.id).length > 0 && button("Download my receipts", () => downloadReceipts(replay.id)),
    view.sees_everything && view.result && !replay.ruling && h("a", { class: "button small", href: path`/matches/${replay.id}/what-if` }, "What if…"),
    view.sees_everything && button("Edit as a scenario", () => location.assign(address("/scenarios", scenario()))),
    copyButton("Copy a link to here", link),
    button("Flip the board", () => replay.changed({ flips: replay.flips + 1 })),
  );
}

export function aboutPanel(replay) {
  const element = h("div", { class: "scrolling stack" });
  replay.watch(whenChanged(() => [replay.tab === "Match" && replay.view], (view) => {
    if (!view) return;
    const later = !replay.ruling && !(view.result && view.sees_everything);
    fill(element, actions(replay), later && h("p", { class: "muted" }, "The seats and judges can download the bundle once the match is over."), terms(replay));
  }));
  return element;
}
