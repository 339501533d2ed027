// The API's values, as people read them.

import { h } from "../dom.js";

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const spaced = (name) => String(name).replaceAll("_", " ");

const INITIALS = new Set(["hp", "atk", "def", "mag", "spi", "xp"]);

export const titled = (name) => (INITIALS.has(name) ? name.toUpperCase() : capital(spaced(name)));

/** 'ffa3' is "Free-for-all of 3", and '2v2' is "2 v 2". */
export const modeName = (id) => titled(id).replace(/^Ffa(\d)$/, "Free-for-all of $1").replace(/^(\d)v(\d)$/, "$1 v $2");

// Words of the games' options that are not written as they are spoken.
const SPOKEN = { atk: "ATK", def: "DEF", hp: "HP", faq: "FAQ", vs: "against" };

const spoken = (id) => spaced(id).replace(/([a-z]{2,})-?(\d)/g, "$1 $2").replace(/\w+/g, (word) => SPOKEN[word] ?? word);

/** 'rank3_summon' is "Rank 3 summon". */
export const optionName = (name) => capital(spoken(name));

/** 'sacrifice_rank2' is "sacrifice rank 2", and true is "yes". */
export const optionValue = (value) => (value === null || value === "" ? "none" : spoken(shown(value)));

export const LETTERS = "ABCD";

export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

export const clockText = ({ seconds, increment }) => `${+(seconds / 60).toFixed(1)} min + ${increment} s`;

export const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;

export const tally = ({ wins, losses, draws }) => `${wins}–${losses}–${draws}`;

export const shown = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : [value].flat().join(", "));

/** A card's printed facts, less those that it lacks. A word speaks for itself, and a figure needs its name. */
export function printedFacts(stats) {
  const fact = ([name, value]) => spaced(value === true ? name : /^\W*\d/.test(value) ? `${name} ${shown(value)}` : shown(value));
  const facts = Object.entries(stats).filter(([, value]) => value).map(fact);
  return [...new Map(facts.map((each) => [each.toLowerCase(), each])).values()].join(" · ");
}

/** Parts with a separator between them, less the missing ones. */
export const joined = (parts, separator = " · ") =>
  parts.filter(Boolean).flatMap((part, index) => (index ? [separator, part] : [part]));

/** A name, kept from reordering the words around it if it runs right to left. */
export const named = (name) => h("bdi", {}, name);

export const day = (at) => new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });

export function when(at) {
  const minutes = Math.floor((Date.now() - new Date(at).getTime()) / 60_000);
  const recent = minutes < 1 ? "just now" : minutes < 60 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} h ago`;
  return h("time", { datetime: at, title: new Date(at).toLocaleString() }, minutes < 24 * 60 ? recent : day(at));
}

export function resultText(result, names) {
  if (result.outcome === "void") return "Void";
  return result.winners.length ? `Won by ${listed(result.winners.map((seat) => names[seat]))}` : "Drawn";
}

/** Words in the form in which a search compares them: without case, accents or apostrophes. */
export const wordsOf = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** A clause's id, with the rulebook's exact number if there is one. */
export const citation = ({ rule, rule_number }) => (rule_number ? `${rule} ${rule_number}` : rule);
