// Loading a roster, and handing out its sign-in links.

import { path, post } from "../api.js";
import { $, button, fill, h } from "../dom.js";
import { copyable, onSubmit } from "../ui/forms.js";
import { complain } from "../ui/loading.js";
import { saveCsv, table } from "../ui/tables.js";
import { counted, named } from "../ui/formatting.js";
import { printLinks } from "./printing.js";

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
    h("p", { class: "row" }, button("Print the links", () => printLinks(entrants).catch(complain)), button("Save the links as CSV", save)),
    table("Sign-in links", columns, entrants),
  ];
}

export function rosterForm(tournament, loaded) {
  onSubmit($("#roster"), async ({ file, csv = "" }) => {
    const { items } = await post(path`/v1/tournaments/${tournament}/roster`, file.name ? file : { csv });
    fill($("#links"), signInLinks(tournament, items));
    $("#roster").reset();
    loaded();
  });
}
