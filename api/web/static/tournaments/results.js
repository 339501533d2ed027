// Giving a table's result.

import { post, send } from "../api.js";
import { h, toast } from "../dom.js";
import { field, select } from "../ui/forms.js";
import { named } from "../ui/formatting.js";
import { actionButton, formSheet } from "../ui/actions.js";

export function scoreText({ wins, draws = 0, double_loss = false }, names) {
  if (names.length === 1) return "Bye";
  if (double_loss) return "Double loss";
  const games = [...wins.toSorted().reverse(), draws].filter((count, place) => place < 2 || count).join("–");
  return wins[0] === wins[1] ? `Draw ${games}` : `${names[wins[0] > wins[1] ? 0 : 1]} won ${games}`;
}

/** Every score that the table could end in, less those that forget a game loss. Won matches come first. */
function possibleScores(bestOf, { game_losses }, elimination) {
  const needed = (bestOf + 1) / 2;
  const counts = Array.from({ length: needed + 1 }, (_, n) => needed - n);
  return counts
    .flatMap((most) => counts.toReversed().filter((least) => least <= most && least < needed).flatMap((least) => (least === most ? [[most, least]] : [[most, least], [least, most]])))
    .filter((wins) => wins[0] >= game_losses[1] && wins[1] >= game_losses[0] && !(elimination && wins[0] === wins[1]));
}

/** A player's result is a report. Staff can also give a double loss, or a win against someone who never came. */
export function resultSheet(followed, round, table, asStaff) {
  const { names, players } = table;
  const bestOf = followed.progress.terms.best_of;
  const won = (seat) => [0, 1].map((each) => (each === seat ? (bestOf + 1) / 2 : 0));
  const choices = possibleScores(bestOf, table, round.elimination).map((wins) => [scoreText({ wins }, names), { wins }]);
  if (asStaff) {
    choices.push(...[0, 1].map((seat) => [`${names[seat]} never came, and drops`, { wins: won(1 - seat), absent: [players[seat]] }]));
    choices.push(["Double loss", { wins: [0, 0], double_loss: true }]);
  }
  const radios = choices.map(([words], value) => h("label", { class: "check" }, h("input", { type: "radio", name: "score", value, required: true }), named(words)));
  const draws = field("Drawn games", select({ name: "draws" }, [0, 1, 2, 3].map((count) => [count, count])), "An agreed draw is 0–0.");
  return formSheet(`Table ${table.table}'s result`, [h("fieldset", { class: "scores" }, h("legend", {}, "How did it end?"), radios), draws], asStaff ? "Save the result" : "Report it", async (values) => {
    const given = await post(`${followed.tableRoute(round.number, table.table)}/result`, { .../** @type {object} */ (choices[values.score][1]), draws: Number(values.draws) });
    toast(given.result ? `Recorded: ${scoreText(given.result, names)}.` : given.disagreement ? "The two reports differ, so a judge will come." : "Reported. It counts once your opponent reports the same.");
    await followed.written();
  });
}

export const withdrawButton = (followed, round, table, done) =>
  actionButton("Withdraw the result", () => send("DELETE", `${followed.tableRoute(round.number, table.table)}/result`).then(done));
