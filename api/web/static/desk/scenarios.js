import { Problem, all, get, path, post } from "../api.js";
import { cardIndex } from "../boards/board.js";
import { $, download, fill } from "../dom.js";
import { games } from "../session.js";
import { offer, onSubmit, remember } from "../ui/forms.js";
import { cardsOf } from "../ui/games.js";
import { parameter, replayAddress } from "../ui/links.js";
import { complain, empty, load } from "../ui/loading.js";
import { completeNames } from "./completion.js";
import { outcome } from "./outcome.js";

const [box, game, ruling, shown] = [$("#text"), $("[name=game]"), $("[name=ruling]"), $("#outcome")];
const DRAFT = "scenario";
let [names, library] = [[], []];
// The text as it was opened. Anything else in the box is the visitor's own work.
let opened = "";

const todaysRules = () => (games.find(({ id }) => id === game.value).dated ? "options: {as_of: today}\n" : "");
const skeleton = () => `game: ${game.value}\n${todaysRules()}position:\n  A: {hand: []}\n  B: {}\nsteps: []\n`;
const mayReplace = () => box.value === opened || confirm("Replace what you have written?");

async function learnGame() {
  const id = game.value;
  try {
    const [cards, rulings] = await Promise.all([cardsOf(id), all(path`/v1/games/${id}/rulings`, { limit: 1000 })]);
    if (id !== game.value) return;
    [names, library] = [cards.filter(({ playable }) => playable).map(({ name }) => name), rulings];
    offer(ruling, [["", "Choose…"], ...rulings.map(({ id, title, proves }) => [id, `${proves[0] ?? ""} ${title}`])], parameter("ruling") ?? "");
  } catch (error) {
    complain(error);
  }
}

/** The text names its game, and the pickers follow. */
function followText() {
  const id = /^game:\s*["']?([\w-]+)/m.exec(box.value)?.[1];
  if (id === game.value || !games.some((each) => each.id === id)) return;
  game.value = id;
  learnGame();
}

function showLine(number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
}

const draw = async (submitted) => outcome(submitted, cardIndex(await cardsOf(submitted.game)), showLine);

const play = () => load(shown, async () => draw(await post("/v1/scenarios", { text: box.value })));

function open(text) {
  box.value = opened = text;
  sessionStorage.removeItem(DRAFT);
  followText();
}

const invite = () => empty("Write what was on the table and what was played, or start from a library ruling. The board appears here.");

box.addEventListener("input", () => {
  sessionStorage.setItem(DRAFT, box.value);
  if (location.search) remember({});
  followText();
});
box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && $("#editor").requestSubmit());
completeNames(box, $("#completions"), () => names);

game.addEventListener("change", () => {
  learnGame();
  if (box.value !== opened) return;
  open(skeleton());
  remember({ game: game.value });
  fill(shown, invite());
});

ruling.addEventListener("change", () => {
  if (!ruling.value || !mayReplace()) return;
  open(library.find(({ id }) => id === ruling.value).source);
  remember({ game: game.value, ruling: ruling.value });
  play();
});

onSubmit($("#editor"), async () => {
  await play();
  if (shown.getBoundingClientRect().top > innerHeight / 2) shown.scrollIntoView();
});
$("#save").addEventListener("click", () => download("scenario.yaml", box.value, "application/yaml"));

if ($("#store")) {
  onSubmit($("#store"), async ({ players = "", visibility }) => {
    const seated = players.split("\n").map((name) => name.trim()).filter(Boolean);
    const submitted = await post("/v1/scenarios", { text: box.value, store: true, visibility, players: seated });
    if (submitted.match) return location.assign(replayAddress(submitted.match));
    await load(shown, () => draw(submitted));
    throw new Problem({ status: 422, detail: "it is not stored, as it does not play out to its end" });
  });
}

/** What the address names: a library ruling, or a position of a match. */
async function addressed() {
  if (parameter("ruling")) return (await get(path`/v1/games/${game.value}/rulings/${parameter("ruling")}`)).source;
  return parameter("match") && (await get(path`/v1/matches/${parameter("match")}/frames/${parameter("at")}/scenario`)).text;
}

if (games.some(({ id }) => id === parameter("game"))) game.value = parameter("game");
opened = skeleton();
box.value = sessionStorage.getItem(DRAFT) ?? opened;
followText();
learnGame();
load(shown, async () => {
  const text = await addressed();
  if (!text || !mayReplace()) return invite();
  open(text);
  return draw(await post("/v1/scenarios", { text }));
});
