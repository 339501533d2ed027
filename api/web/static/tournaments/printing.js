// Pairings, result slips and sign-in links on paper.

import { post } from "../api.js";
import { $, h } from "../dom.js";
import { qrPicture } from "../ui/qr.js";
import { table } from "../ui/tables.js";
import { named } from "../ui/formatting.js";

const CODES_AT_A_TIME = 200;

/** On paper, the page shows this alone. */
function print(...content) {
  $("#printed")?.remove();
  const printed = h("div", { id: "printed" }, content);
  document.body.append(printed);
  addEventListener("afterprint", () => printed.remove(), { once: true });
  window.print();
}

const eventName = () => $("h1").textContent;

const pairingsByName = (rows) =>
  table("Pairings by name", [["Player", (row) => named(row.name)], ["Table", (row) => row.table, "number strong"], ["Opponent", (row) => named(row.opponent)]], rows);

export const printPairings = (round, rows) => print(h("h2", {}, `${eventName()}: ${round}`), pairingsByName(rows));

export function printSlips(round, tables) {
  const line = (name) => h("p", { class: "slip-line" }, h("b", {}, named(name)), h("span", {}, "Games won ____"), h("span", {}, "Drop ☐"), h("span", {}, "Signed ______________"));
  const slip = ({ table, names }) => h("div", { class: "slip" }, h("h3", {}, `Table ${table} · ${round} · ${eventName()}`), names.map(line), h("p", {}, "Games drawn ____"));
  print(tables.filter(({ names }) => names.length > 1).map(slip));
}

export async function printLinks(entrants) {
  const [linked, codes] = [entrants.filter(({ link }) => link), []];
  while (codes.length < linked.length) {
    const texts = linked.slice(codes.length, codes.length + CODES_AT_A_TIME).map(({ link }) => link);
    codes.push(...(await post("/v1/qr-codes/batch", { texts })).items);
  }
  const words = ({ name, link }) => h("div", {}, h("h3", {}, named(name)), h("p", {}, `Scan this to sign in for ${eventName()}. It works once, and is yours alone.`), h("code", {}, link));
  print(linked.map((entrant, n) => h("div", { class: "slip link-slip" }, qrPicture(codes[n], `Sign-in link of ${entrant.name}`), words(entrant))));
}
