// "Check the shuffle": the commitment, the entropy, the seed, and every draw of chance worked out again.

import { get } from "../api.js";
import { showDialog } from "../boards/dialog.js";
import { fill, h } from "../dom.js";
import { copyButton } from "../ui/forms.js";
import { counted, titled } from "../ui/formatting.js";

const step = (heading, about, ...more) => [h("h3", {}, heading), h("p", { class: "small" }, about), more];

const value = (text) => h("pre", {}, text || "(none)");

function drawLine(replay, { position, type, seat, zone, stored, recomputed, scripted, matches }) {
  const what = zone ? `${titled(zone)} shuffled` : `${titled(type)}: ${stored.join(", ")}`;
  const details = h(
    "details",
    { class: "draw" },
    h("summary", {}, `${position}. `, seat !== null && `${replay.names[seat]}: `, what, " ", h("span", { class: ["badge", matches ? "good" : "bad"] }, scripted ? "scripted" : matches ? "agrees" : "differs")),
  );
  const cells = (tag, ...texts) => h("tr", {}, texts.map((text) => h(tag, {}, String(text))));
  const table = () => h("table", {}, h("thead", {}, cells("th", "From the top", "As played", "From the seed")), h("tbody", {}, stored.map((each, n) => cells("td", n + 1, each, recomputed[n] ?? ""))));
  details.addEventListener("toggle", () => details.append(table()), { once: true });
  return details;
}

function checked(replay, { seed, entropies, key, draws, command }) {
  const wrong = draws.filter((draw) => !draw.matches).length;
  const verdict = wrong ? `${wrong} of ${counted(draws.length, "outcome")} differ from what the seed gives.` : `Every shuffle and roll (${draws.length}) is what the seed gives.`;
  return [
    step("2. Entropy", "Each seat added its own on joining, so the server could not pick the deal.", entropies.map((entropy, seat) => value(`${replay.names[seat]}: ${entropy || "(none)"}`))),
    step("3. Seed", "Revealed at the end. The SHA-256 of its bytes is the commitment.", value(seed)),
    step("4. Outcomes", "Worked out again from the key that the seed and the entropy make.", value(key)),
    h("p", { class: ["notice", wrong ? "bad" : "good"] }, verdict),
    h("div", {}, draws.map((draw) => drawLine(replay, draw))),
    step("5. Without this server", "The server made the check above. To make your own, download the bundle and run:", value(command)),
    h("p", { class: "row" }, h("a", { class: "button small", href: `${replay.route}/export`, download: `${replay.id}.json` }, "Download the bundle"), copyButton("Copy the command", () => command)),
  ];
}

export async function showShuffle(replay) {
  const { commitment, seed, sees_everything } = replay.view;
  const rest = h("div", { class: "stack tight" }, h("p", { class: "muted" }, "Working it out…"));
  showDialog("Check the shuffle", h("div", { class: "stack tight" }, step("1. Commitment", "The server published this before anybody sat down.", value(commitment))), rest);
  if (!seed) return fill(rest, h("p", {}, "The seed stays secret until the match is over. Keep the commitment, and check it then."));
  if (!sees_everything) return fill(rest, step("2. Seed", "The SHA-256 of its bytes is the commitment. Only the seats and judges may see the decks' order.", value(seed)));
  try {
    return fill(rest, checked(replay, await get(`${replay.route}/chance`)));
  } catch (problem) {
    return fill(rest, h("p", { class: "notice bad" }, problem.message));
  }
}
