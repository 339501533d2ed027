// The organiser's forms: the roster, pairings and paper results.

import { Problem, get, path, post } from "../api.js";
import { $, fill, h, toast } from "../dom.js";
import { copyable, field, offer, onSubmit, select } from "../ui/forms.js";
import { gameOf } from "../ui/games.js";
import { replayAddress } from "../ui/links.js";
import { load } from "../ui/loading.js";
import { saveCsv, table } from "../ui/tables.js";
import { counted, modeName, named } from "../ui/formatting.js";

const LEFT_OUT = "Left out, as a person of this row's name was erased. An admin can add the name again.";

/** A spreadsheet would run a cell that starts like a formula, and some start a cell at each semicolon. */
const cell = (text) => `"${text.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'").replaceAll('"', '""')}"`;

function signInLinks(tournament, entrants) {
  const rows = [["name", "link"], ...entrants.map(({ name, link }) => [name, link ?? ""])];
  const save = () => saveCsv(`${tournament}-links`, rows.map((row) => `${row.map(cell).join(",")}\r\n`).join(""));
  const columns = [
    ["Player", ({ name }) => named(name)],
    ["Sign-in link", ({ player, name, link }) => (link ? copyable(link, `Sign-in link of ${name}`) : player ? "Has an account already" : LEFT_OUT)],
  ];
  const said = `${counted(entrants.filter(({ player }) => player).length, "player")} loaded. Send each their own link: it works once, and is shown only now.`;
  const doubtful = entrants.filter(({ warning }) => warning);
  const doubt = doubtful.length > 0 && `Check ${doubtful.map(({ name }) => name).join(", ")}: ${doubtful[0].warning}.`;
  return [
    doubt && h("p", { class: "notice warn", role: "alert" }, doubt),
    h("p", { class: "notice good", role: "status" }, said),
    h("p", {}, h("button", { type: "button", onclick: save }, "Save the links as CSV")),
    table("Sign-in links", columns, entrants),
  ];
}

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

  onSubmit($("#roster"), async ({ file, csv = "" }) => {
    const { items } = await post(`${route}/roster`, file.name ? file : { csv });
    fill($("#links"), signInLinks(tournament, items));
    $("#roster").reset();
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
