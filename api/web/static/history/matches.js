// Matches as a list.

import { h } from "../dom.js";
import { gameName, me } from "../session.js";
import { replayAddress } from "../ui/links.js";
import { badge } from "../ui/loading.js";
import { list } from "../ui/tables.js";
import { capital, counted, joined, modeName, named, when } from "../ui/formatting.js";

const MOST_POSITIONS = 8;
const UNUSUAL_ENDINGS = {
  concession: "conceded",
  timeout: "on time",
  penalty: "by a penalty",
  ruling: "by a ruling",
  abandoned: "abandoned",
  expired: "expired",
  cancelled: "cancelled",
};

function standing({ status, result, seats, to_decide }, player) {
  const isMine = me !== null && seats[to_decide]?.player === me.id;
  if (status === "live") return isMine ? badge("Your turn", "warn") : badge("Live", "good");
  if (!result) return badge(capital(status), status === "paused" ? "warn" : "info");
  if (result.outcome !== "win") return badge(capital(result.outcome));
  if (!player) return null;
  return result.winners.some((seat) => seats[seat].player === player) ? badge("Won", "good") : badge("Lost");
}

function players({ seats, result }) {
  const between = (words) => h("span", { class: "versus" }, words);
  if (!seats.length) return "No seat is taken yet";
  if (result?.outcome !== "win") {
    return seats.map(({ name }, index) => [index > 0 && between(" vs "), named(name)]);
  }
  const side = (won) => seats.filter(({ seat }) => result.winners.includes(seat) === won).map(({ name }) => named(name));
  return [joined(side(true), " and "), between(" beat "), h("span", { class: "lost" }, joined(side(false), ", "))];
}

function moments({ id, positions }) {
  const links = positions.slice(0, MOST_POSITIONS).map((at) => h("a", { class: "chip", href: replayAddress(id, at) }, at));
  const rest = positions.length - links.length;
  return h("p", { class: "row entry-note" }, "At event", links, rest > 0 && `and ${rest} more`);
}

function entry(match, player) {
  const { seats, result } = match;
  const place = ({ seat }) => (result?.winners.includes(seat) ? 1 : 2);
  const inTitleOrder = seats.toSorted((a, b) => place(a) - place(b));
  const facts = [
    gameName(match.game),
    seats.length > 2 && modeName(match.mode),
    seats.length > 0 && seats.every(({ deck }) => deck) && inTitleOrder.map(({ deck }) => deck).join(" vs "),
    match.best_of > 1 && `best of ${match.best_of}`,
    match.turns > 0 && (result ? counted(match.turns, "turn") : `turn ${match.turns}`),
    UNUSUAL_ENDINGS[result?.ended_by],
    match.origin !== "played" ? match.origin : !match.rated && "unrated",
    match.tournament && named(match.tournament),
    when(match.finished_at ?? match.created_at),
  ];
  return h(
    "div",
    { class: "entry" },
    h("a", { class: "entry-title", href: replayAddress(match.id) }, players(match)),
    h("span", { class: "entry-side" }, standing(match, player)),
    h("p", { class: "entry-note" }, joined(facts)),
    match.positions && moments(match),
  );
}

/** With `player`, each result is told from that account's side. */
export const matchList = (matches, player) => list(matches, (match) => entry(match, player));
