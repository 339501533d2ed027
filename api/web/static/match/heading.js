// Who plays, how the match stands, and whose knowledge is on show.

import { path } from "../api.js";
import { seatBadge } from "../boards/parts.js";
import { fill, h } from "../dom.js";
import { branchNotice } from "../study/branches.js";
import { isOpenedFile, isShared } from "../study/study.js";
import { complain } from "../ui/loading.js";
import { listed, modeName, titled } from "../ui/formatting.js";
import { whenChanged } from "./replay.js";
import { seriesInWords } from "./series.js";

const STATUS = { waiting: ["Waiting for players", "info"], live: ["Live", "good"], paused: ["Paused for a judge", "warn"] };

export const caseAddress = (replay, number) => path`/disputes/${`${replay.id}-${number}`}`;

export function resultInWords({ view: { result, best_of }, names }) {
  if (result.outcome !== "win") return result.outcome === "draw" ? "Drawn" : "Void";
  const won = result.games.filter((game) => game.winners.includes(result.winners[0])).length;
  const lost = result.games.filter((game) => game.winners.length).length - won;
  return `${listed(result.winners.map((seat) => names[seat]))} won${best_of > 1 && won > lost ? ` ${won}–${lost}` : ""}`;
}

const viewName = (replay, as) => ({ judge: "Judge", public: "Public" })[as] ?? replay.names[as];

export const switchView = (replay, as) => replay.seeAs(as).catch(complain);

function players(replay) {
  const { teams } = replay.game.modes.find((mode) => mode.id === replay.view.mode);
  const sides = [...new Set(teams)].map((team) => replay.names.filter((_, seat) => teams[seat] === team)).filter((side) => side.length);
  return sides.map((side, n) => [n > 0 && h("span", { class: "muted" }, " v "), h("bdi", {}, side.join(" & "))]);
}

function viewSwitch(replay) {
  const views = replay.views();
  const radio = (as) => h(
    "label",
    { title: as === "judge" ? "Every card" : as === "public" ? "What a spectator knew" : `What ${viewName(replay, as)} knew` },
    h("input", { type: "radio", name: "as", value: as, onchange: () => switchView(replay, as) }),
    /^\d$/.test(as) && h("span", { "aria-hidden": "true" }, seatBadge(Number(as))),
    h("bdi", { class: /^\d$/.test(as) && "visually-hidden" }, viewName(replay, as)),
  );
  return views.length > 1 && h("div", { class: "view-switch", role: "radiogroup", "aria-label": "See the match as" }, h("span", { "aria-hidden": "true" }, "See as"), views.map(radio));
}

function rulingNotice({ ruling, id }) {
  const readings = [{ ...ruling, name: "The main reading" }, ...ruling.variants];
  const { options, superseded } = readings.find((reading) => reading.match === id) ?? ruling;
  const stated = (chosen) => Object.entries(chosen).map(([name, value]) => `${name} = ${value}`).join(", ");
  const link = (reading) =>
    h("a", { class: "badge", href: path`/matches/${reading.match}`, "aria-current": reading.match === id ? "page" : null }, reading.name ?? (stated(reading.options) || reading.title));
  const variant = ruling.variants.find((reading) => reading.match === id);
  return h(
    "div",
    { class: "ruling" },
    ruling.answer && h("p", {}, variant && h("b", {}, "Under the main reading: "), ruling.answer),
    variant && h("p", {}, h("b", {}, `This replay, with ${stated(options)}: `), variant.title),
    superseded && h("p", {}, `Superseded: ${superseded}`),
    ruling.variants.length > 0 && h("p", { class: "row" }, readings.map(link)),
  );
}

function badges(replay) {
  const { view, game, ruling } = replay;
  const [status, tone] = view.result ? [resultInWords(replay), ""] : view.branch ? ["Branch", "info"] : view.scripted ? ["Record of a paper game", ""] : STATUS[view.status];
  return h(
    "p",
    { class: "row" },
    h("span", { class: "muted small", title: view.edition ? `Played under ${view.edition}` : null }, game.name, game.modes.length > 1 && ` · ${modeName(view.mode)}`, view.edition && ` · ${view.short_edition}`),
    ruling ? h("span", { class: "badge info" }, `Ruling ${ruling.proves.join(", ")}`) : h("span", { class: ["badge", tone] }, status),
    !isShared(replay) && !isOpenedFile(replay) && view.disputes.map(({ status }, n) => h("a", { class: "badge bad", href: caseAddress(replay, n + 1) }, `Dispute ${n + 1}: ${titled(status)} ›`)),
  );
}

function originNotice(replay) {
  if (isOpenedFile(replay)) return h("p", { class: "notice info small" }, "This match was opened from a file, and stays open for an hour. It is not one of this service's records.");
  const knower = replay.view.seat === null ? "a spectator" : h("bdi", {}, replay.names[replay.view.seat]);
  return isShared(replay) && !replay.view.branch && h("p", { class: "notice info small" }, "Shared with you: the match as ", knower, " knew it.");
}

export function heading(replay) {
  const [titles, views] = [h("div", { class: "match-title" }), h("div", {})];
  const caveats = replay.caveats.length > 0 && h("p", { class: "notice info small", role: "status" }, replay.caveats.join(" "));
  const series = h("p", { class: "series" });
  replay.watch(whenChanged(() => [seriesInWords(replay)], (words) => (fill(series, words).hidden = !words)));
  replay.watch(whenChanged(() => [replay.view], (view) => {
    fill(titles, h("h1", {}, replay.ruling?.title ?? (view.seats.length ? players(replay) : "A new match")), badges(replay), series);
  }));
  replay.watch(whenChanged(() => [replay.views().join()], () => fill(views, viewSwitch(replay))));
  replay.watch(() => {
    // In one's own live game there is nothing to gain by seeing less.
    views.hidden = replay.ongoing && replay.view.seat !== null && !replay.film.as;
    for (const radio of views.querySelectorAll("input")) radio.checked = radio.value === replay.seenAs;
  });
  return h("div", { class: "match-head" }, titles, views, replay.ruling && rulingNotice(replay), branchNotice(replay), originNotice(replay), caveats);
}
