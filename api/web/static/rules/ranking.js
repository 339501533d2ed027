// Which clauses answer a query, best first.

import { wordsOf } from "../ui/formatting.js";

// A clause must hold this share of what was asked, with rare words weighing most.
const ENOUGH = 0.6;

const stem = (word) => (word.length > 4 ? word.replace(/(ing|ed|es|s|e)$/, "") : word);

/**
 * `clauses` are {game, clause}, and `rulings` each game's matching rulings, best first. A clause ranks by the words that
 * it holds, and then by how early a matching ruling proves it.
 */
export function rankClauses(query, clauses, rulings) {
  const typed = wordsOf(query);
  const texts = clauses.map(({ clause }) => ` ${wordsOf(`${clause.text} ${clause.note}`).join(" ")}`);
  const asked = [...new Set(typed.map(stem))].map((word) => {
    const holders = texts.filter((text) => text.includes(` ${word}`)).length;
    return { word, weight: Math.log(1 + clauses.length / Math.max(holders, 3)) };
  });
  const whole = asked.reduce((sum, { weight }) => sum + weight, 0);
  const pairs = typed.slice(1).map((word, index) => ` ${typed[index]} ${word}`);
  const idKey = (id) => wordsOf(id).join("").replace(/(?<!\d)0+(?=\d)/g, "");

  const scored = clauses.map((found, index) => {
    const { game, clause } = found;
    const share = asked.reduce((sum, { word, weight }) => sum + weight * texts[index].includes(` ${word}`), 0) / whole;
    const proof = rulings[game].findIndex(({ proves }) => proves.includes(clause.id));
    const inOrder = pairs.filter((pair) => texts[index].includes(pair)).length / (pairs.length || 1);
    const isNamed = idKey(clause.id) === idKey(query);
    const score = (isNamed ? 10 : 0) + 2 * share + 0.3 * inOrder + (proof < 0 ? 0 : 0.5 / (1 + proof)) - texts[index].length / 10_000;
    return { ...found, score, fits: isNamed || share >= ENOUGH };
  });
  // The clauses of the match around a game are the same in every game.
  const seen = new Set();
  return scored
    .filter(({ fits }) => fits)
    .sort((a, b) => b.score - a.score)
    .filter(({ clause }) => !seen.has(clause.id) && seen.add(clause.id));
}
