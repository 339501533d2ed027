// The seats' clocks. The server keeps the time; this only counts down from what it last said.

import { h } from "../dom.js";
import { whenChanged } from "../match/replay.js";

const LOW = 30_000;

function inWords(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  if (seconds >= 86_400) return `${Math.floor(seconds / 86_400)}d ${Math.floor(seconds / 3600) % 24}h`;
  return seconds >= 3600 ? `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}` : `${Math.floor(seconds / 60)}:${two(seconds % 60)}`;
}

/** A seat's time as it stood at a position. */
function timeAt({ film, view }, seat, position) {
  let added = 0;
  for (let at = position; at > 0; at -= 1) {
    const { type, data } = film.events[at];
    if (data.seat !== seat) continue;
    if (type === "time_spent") return data.left + added;
    if (type === "time_added") added += data.seconds * 1000;
  }
  return view.clock.seconds * 1000 + added;
}

/**
 * Gives a function from a seat to its clock, which shows the time at the page's position.
 * In one's own live game it always shows the present time, which goes on running while one looks back.
 */
export function seatClocks(replay) {
  if (!replay.view.clock) return () => null;
  const clocks = [];
  let heard = 0;

  function tick() {
    const { seats, decision, running_for } = replay.view;
    const isPresent = replay.following || (replay.ongoing && replay.view.seat !== null);
    clocks.forEach((clock, seat) => {
      const running = isPresent && running_for !== null && decision?.seat === seat;
      const spent = running ? running_for + performance.now() - heard : 0;
      const left = isPresent ? seats[seat].time_left - spent : timeAt(replay, seat, replay.position);
      clock.textContent = inWords(left);
      clock.classList.toggle("running", running);
      clock.classList.toggle("low", left < LOW);
    });
  }

  replay.watch(whenChanged(() => [replay.view], () => (heard = performance.now())));
  replay.watch(() => queueMicrotask(tick));
  setInterval(tick, 250);
  return (seat) => (clocks[seat] ??= h("span", { class: "clock", "data-key": `clock:${seat}`, role: "timer", "aria-label": `${replay.names[seat]}'s clock` }));
}
