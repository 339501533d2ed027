// Where things are.

import { address, path } from "../api.js";
import { h } from "../dom.js";
import { named } from "./formatting.js";

export const replayAddress = (match, at, as) => address(path`/matches/${match}`, { at, as });

export const ruleLink = (game, rule) => h("a", { class: "rule-id", href: address(path`/rules/${game}`, { rule }) }, rule);

/** The clause that an event or a refusal cites, and its exact number if it has one. */
export const citationLinks = (game, { rule, rule_number }) =>
  rule && h("span", {}, ruleLink(game, rule), rule_number && [" ", ruleLink(game, rule_number)]);

export const cardLink = (game, card) => h("a", { href: address(path`/rules/${game}`, { card }) }, card);

/** A bot, or a scenario's seat, has no page. */
export const playerLink = (id, name) =>
  id.includes(":") ? named(name) : h("a", { href: path`/players/${id}` }, named(name));

export const parameter = (name) => new URLSearchParams(location.search).get(name);
