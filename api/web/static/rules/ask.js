import { address } from "../api.js";
import { $, button, fill, h } from "../dom.js";
import { games, rememberGame, usualGame } from "../session.js";
import { counted } from "../ui/formatting.js";
import { remember } from "../ui/forms.js";
import { parameter } from "../ui/links.js";
import { empty, load } from "../ui/loading.js";
import { answerParts, askGame, isEmpty, likeliestGame } from "./answers.js";

const box = $("#search").elements.q;
const ids = games.map(({ id }) => id);
let game = ids.includes(parameter("game")) ? parameter("game") : usualGame();

function showGames() {
  const pick = (id) => () => {
    rememberGame((game = id));
    show(true);
  };
  fill($("#games"), games.length > 1 && games.map(({ id, name }) => button(name, pick(id), { class: "chip", "aria-pressed": id === game })));
}

/** Unless the game is `settled`, the cards that are named decide it. */
function show(settled) {
  const q = box.value.trim();
  const table = () => h("a", { href: address("/table", { game }) }, "tap the position in");
  showGames();
  load($("#results"), async () => {
    if (!q) return empty("Name one to three cards, a keyword or a rule's number. Or ", table(), ".");
    if (!settled) game = await likeliestGame([game, ...ids.filter((id) => id !== game)], q);
    showGames();
    remember({ game, q });
    const answer = await askGame(game, q);
    fill($("#found"), `${counted(answer.lines.length, "line")} and ${counted(answer.rulings.length, "ruling")}`);
    return isEmpty(answer) ? empty("No card or rule fits those words. Try the cards' names, or ", table(), ".") : answerParts(game, q, answer);
  });
}

$("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  // This puts a phone's keyboard away, which would cover the answer.
  box.blur();
  show(false);
});
box.value = parameter("q") ?? "";
show(ids.includes(parameter("game")));
