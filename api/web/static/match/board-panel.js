// The board at the page's position.

import { drawBoard } from "../boards/board.js";
import { showCard } from "../boards/details.js";
import { idsIn } from "../boards/lookups.js";
import { h } from "../dom.js";
import { seatClocks } from "../play/clocks.js";
import { playsOfCard } from "./legal-plays.js";
import { whenChanged } from "./replay.js";

export function boardPanel(replay, choice) {
  const element = h("div", { class: "stage" });
  const beside = seatClocks(replay);

  function draw() {
    const { film, event, following, seenAs } = replay;
    const inspect = (card) => showCard(scene, card, playsOfCard(replay, card));
    const scene = drawBoard(element, replay.board, {
      names: replay.names,
      cards: replay.cards,
      viewpoint: replay.viewpoint,
      previous: film.boards[following ? replay.since : (event?.position ?? 1) - 1],
      subjects: following ? [] : idsIn(event),
      openHands: seenAs === "judge" ? [0, 1, 2, 3] : [Number(seenAs)],
      event,
      departed: !following,
      beside,
      lit: choice.lit,
      chosen: choice.chosen,
      onTarget: (key) => choice.point(key),
      onCard: (card) => choice.pointAtCard(card) || inspect(card),
    });
    choice.inspect = inspect;
  }

  const { stamp } = choice;
  replay.watch(whenChanged(() => [replay.film, replay.position, replay.view, replay.viewpoint, replay.bookKeeping, stamp()], draw));
  return element;
}
