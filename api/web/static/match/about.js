// The match's terms and tools. The proof of its record is folded away at the foot.

import { address, path } from "../api.js";
import { seatBadge } from "../boards/parts.js";
import { fill, h, smallButton } from "../dom.js";
import { downloadReceipts, receiptsOf } from "../play/receipts.js";
import { linkSheet } from "../study/sharing.js";
import { isOpenedFile, isShared } from "../study/study.js";
import { playerLink } from "../ui/links.js";
import { capital, clockText, modeName, optionName, optionValue } from "../ui/formatting.js";
import { resultInWords } from "./heading.js";
import { whenChanged } from "./replay.js";
import { showShuffle } from "./shuffle.js";

const facts = (entries) => h("dl", { class: "facts" }, entries.filter(([, value]) => value).map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]));

function seatLine({ seat, player, name, deck }) {
  return [seatBadge(seat), [playerLink(player, name), deck && h("span", { class: "muted" }, ` with ${deck}`)]];
}

function terms(replay) {
  const { view, game } = replay;
  const unusual = game.options.filter((option) => option.name in view.options && option.default !== view.options[option.name]);
  return facts([
    ...view.seats.map(seatLine),
    ["Result", view.result && `${resultInWords(replay)} (${view.result.ended_by.replaceAll("_", " ")})`],
    ["Terms", [modeName(view.mode), view.best_of > 1 && `best of ${view.best_of}`, view.rated ? "rated" : "unrated", view.visibility].filter(Boolean).join(", ")],
    ["Clock", view.clock && clockText(view.clock)],
    ["Tournament", view.tournament && h("a", { href: path`/tournaments/${view.tournament}` }, view.tournament)],
    ["Cards", view.card_set],
    ["Rules", view.edition && capital(view.edition)],
    ["Readings", !view.edition && (unusual.map((option) => `${optionName(option.name)}: ${optionValue(view.options[option.name])}`).join("; ") || "The defaults")],
    ["Created", !replay.ruling && !isOpenedFile(replay) && new Date(view.created_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })],
  ]);
}

function actions(replay) {
  const { view } = replay;
  const scenario = () => (replay.ruling ? { game: view.game, ruling: replay.ruling.id, variant: replay.id.split(".")[3] } : { match: replay.id, at: replay.position });
  const isRecord = !view.branch && !isOpenedFile(replay);
  return h(
    "div",
    { class: "row" },
    view.sees_everything && isRecord && (view.result || view.scripted) && h("a", { class: "button small", href: path`/matches/${replay.id}/what-if` }, "Try another reading of the rules"),
    view.sees_everything && smallButton("Open on the table", () => location.assign(address("/table", scenario()))),
    replay.isRecord && view.seat !== null && !view.result && h("a", { class: "button small", href: "?play" }, "Play on from this record"),
    smallButton("Copy a link", () => linkSheet(replay)),
    smallButton("Flip the board", () => replay.changed({ flips: replay.flips + 1 })),
  );
}

function proof(replay, open) {
  const { view } = replay;
  if (replay.ruling || view.branch || isOpenedFile(replay) || isShared(replay)) return null;
  const mayExport = view.result && view.sees_everything;
  return h(
    "details",
    { class: "proof", open },
    h("summary", {}, "Proof of this record"),
    h(
      "div",
      { class: "stack tight" },
      h("p", { class: "small muted" }, mayExport ? "The bundle is the whole match as one signed file. " : "The players and judges can download the match as one signed file once it is over. ", "Anyone can check that file on the ", h("a", { href: "/verify" }, "Verify page"), "."),
      h(
        "p",
        { class: "row" },
        smallButton("Check the shuffle", () => showShuffle(replay)),
        mayExport && h("a", { class: "button small", href: `${replay.route}/export`, download: `${replay.id}.json` }, "Download the bundle"),
        view.seat !== null && receiptsOf(replay.id).length > 0 && smallButton("Download my receipts", () => downloadReceipts(replay.id)),
      ),
    ),
  );
}

export function aboutPanel(replay) {
  const element = h("div", { class: "scrolling stack" });
  replay.watch(whenChanged(() => [replay.tab === "Match" && replay.view], (view) => {
    if (!view) return;
    fill(element, actions(replay), terms(replay), proof(replay, element.querySelector("details")?.open));
  }));
  return element;
}
