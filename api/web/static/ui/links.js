// Where things are.

import { address, path } from "../api.js";
import { h } from "../dom.js";
import { named } from "./formatting.js";

export const replayAddress = (match, at, as) => address(path`/matches/${match}`, { at, as });

export const ruleLink = (game, rule) => h("a", { class: "rule-id", href: address(path`/rules/${game}`, { rule }) }, rule);

/** The clause that an event or a refusal cites, and its exact number if it has one. */
export const citationLinks = (game, { rule, rule_number }) =>
  rule && h("span", {}, ruleLink(game, rule), rule_number && [" ", ruleLink(game, rule_number)]);

/** Only the narrowest rule, where there is little room. */
export const narrowestLink = (game, { rule, rule_number }) => rule && ruleLink(game, rule_number ?? rule);

export const cardLink = (game, card) => h("a", { href: address(path`/rules/${game}`, { card }) }, card);

/** A bot, or a scenario's seat, has no page. */
export const playerLink = (id, name) =>
  id.includes(":") ? named(name) : h("a", { href: path`/players/${id}` }, named(name));

export const parameter = (name) => new URLSearchParams(location.search).get(name);

/** A person's words, with each link to a table made into a link to this site's table page. The rest stays text. */
export const withTableLinks = (text) =>
  text.split(/\S*\/table#([\w-]+)/).map((part, index) => (index % 2 ? h("a", { href: `/table#${part}` }, "open it on the table") : part));
