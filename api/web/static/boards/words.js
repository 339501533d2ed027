// How the names in a board read on a page.

export const LETTERS = "ABCD";

const SHORT = { health: "HP", defense: "DEF", violence: "VIO" };
const CAPITALS = new Set(["hp", "atk", "def", "mag", "spi"]);

export function title(name) {
  const words = name.replaceAll("_", " ").trim();
  return CAPITALS.has(words) ? words.toUpperCase() : words.charAt(0).toUpperCase() + words.slice(1);
}

export const short = (name) => SHORT[name] ?? title(name);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const listed = (names) => new Intl.ListFormat("en-GB").format(names);
