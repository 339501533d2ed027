import { path } from "../api.js";
import { $, h } from "../dom.js";
import { filters, offer, valuesOf } from "../ui/forms.js";
import { gameOf } from "../ui/games.js";
import { playerLink } from "../ui/links.js";
import { load, paged } from "../ui/loading.js";
import { exportsCsv, table } from "../ui/tables.js";
import { modeName, tally } from "../ui/formatting.js";

const COLUMNS = [
  ["Rank", (row) => row.rank, "rank"],
  ["Player", (row) => playerLink(row.player, row.name)],
  // In full, or two ranks would seem to have one rating.
  ["Rating", (row) => row.rating.toFixed(1), "number strong"],
  ["Matches", (row) => row.matches, "number wide-only"],
  ["W–L–D", tally, "number"],
];
const form = $("#filters");
/** @type {(values: Record<string, any>) => [string, object]} */
const asked = ({ game, mode }) => [path`/v1/leaderboards/${game}`, { mode }];

form.elements.game.addEventListener("change", () => form.elements.mode.replaceChildren());
exportsCsv($("#export"), "leaderboard", () => asked(valuesOf(form)));
filters(form, (values) =>
  load($("#results"), async () => {
    const { modes } = await gameOf(values.game);
    if (values.game === form.elements.game.value) offer(form.elements.mode, modes.map(({ id }) => [id, modeName(id)]));
    const none = ["Nobody has finished a rated match here yet. ", h("a", { href: "/play" }, "Play one"), "."];
    return paged(...asked(values), (rows) => table("Leaderboard", COLUMNS, rows), none);
  }),
);
