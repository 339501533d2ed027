// The forms of a tournament without rounds: its matches and its paper results.

import { Problem, get, path, post } from "../api.js";
import { $, fill, h, toast } from "../dom.js";
import { copyable, field, offer, onSubmit, select } from "../ui/forms.js";
import { gameOf } from "../ui/games.js";
import { replayAddress } from "../ui/links.js";
import { load } from "../ui/loading.js";
import { modeName } from "../ui/formatting.js";
import { rosterForm } from "./roster.js";

const seatsOf = (form) => [...form.querySelectorAll("[data-seats] select")];

/** Keeps a form's modes in step with its game, and gives it a choice of player for each seat of the mode. */
function pairing(form, roster, changed = () => {}) {
  const { game, mode, best_of } = form.elements;
  const update = () =>
    load($("[data-seats]", form), async () => {
      const [{ modes }, players] = await Promise.all([gameOf(game.value), roster()]);
      offer(mode, modes.map(({ id }) => [id, modeName(id)]));
      const { teams, best_of: usual } = modes.find(({ id }) => id === mode.value);
      const [chosen, hasTeams] = [seatsOf(form).map(({ value }) => value), new Set(teams).size < teams.length];
      best_of.value = usual;
      return teams.map((team, seat) => {
        const control = select({ required: true }, [["", "Choose…"], ...players.map(({ player, name }) => [player, name])]);
        control.value = chosen[seat] ?? "";
        return field(`Player ${seat + 1}${hasTeams ? `, team ${team + 1}` : ""}`, control);
      });
    }).then(changed);
  game.addEventListener("change", update);
  mode.addEventListener("change", update);
  return update;
}

function playersOf(form) {
  const players = seatsOf(form).map(({ value }) => value);
  if (new Set(players).size < players.length) throw new Problem({ status: 422, detail: "choose a different player for each seat" });
  return players;
}

/** The match's winner and, in a best-of-N, each game's. */
function askWinners(form) {
  const seats = seatsOf(form).map((control, seat) => [seat, control.value ? control.selectedOptions[0].text : `Player ${seat + 1}`]);
  const ask = (name, words, blank) => {
    const control = h("select", { name, required: name === "winner" });
    offer(control, [["", blank], ...seats, ["draw", "A draw"]], form.elements[name]?.value);
    return field(words, control);
  };
  const length = Number(form.elements.best_of.value);
  const games = Array.from({ length: length > 1 ? length : 0 }, (_, n) => ask(`game-${n}`, `Game ${n + 1}`, "Not played"));
  fill($("[data-winners]", form), ask("winner", "Winner", "Choose…"), games);
}

const winnersOf = (value) => (value === "draw" ? [] : [Number(value)]);

export function organise(tournament, refresh) {
  const route = path`/v1/tournaments/${tournament}`;
  const roster = async () => (await get(route)).players;
  const [pair, paper] = [$("#pair"), $("#paper")];
  const updates = [pairing(pair, roster), pairing(paper, roster, () => askWinners(paper))];
  const termsOf = ({ game, mode, best_of, rated }) => ({ game, mode, best_of: Number(best_of), rated: Boolean(rated) });

  function done(form) {
    for (const control of form.querySelectorAll("[data-seats] select, [data-winners] select")) control.value = "";
    askWinners(paper);
    refresh();
  }

  for (const update of updates) update();
  paper.addEventListener("change", ({ target }) => target.closest("[data-winners]") || askWinners(paper));

  rosterForm(tournament, () => {
    for (const update of updates) update();
    refresh();
  });

  onSubmit(pair, async (values) => {
    const clock = values.minutes ? { seconds: 60 * Number(values.minutes) } : null;
    const { id } = await post("/v1/matches", { ...termsOf(values), tournament, invite: playersOf(pair), visibility: values.visibility, clock });
    const link = copyable(location.origin + replayAddress(id), "The match's address");
    const said = h("p", {}, "The match is ready. Its players find it on their home page, or at this address.");
    fill($("[data-done]", pair), h("div", { class: "notice good stack tight" }, said, link));
    done(pair);
  });

  onSubmit(paper, async (values) => {
    const games = Object.entries(values).filter(([name]) => name.startsWith("game-")).map(([, won]) => winnersOf(won));
    const result = { players: playersOf(paper), winners: winnersOf(values.winner), games: games.length ? games : null };
    await post(`${route}/results`, { ...termsOf(values), ...result });
    toast("The result is recorded.");
    done(paper);
  });
}
