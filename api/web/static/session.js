// What the server said about this visit: `me` is the signed-in account or null, and `games` lists {id, name, dated}.

import { address } from "./api.js";

export const { me, games } = JSON.parse(document.body.dataset.session);

export const ROLES = ["player", "judge", "head_judge", "admin"];

/** For choosing what to show. The server decides what is allowed. */
export const atLeast = (role) => me !== null && ROLES.indexOf(me.role) >= ROLES.indexOf(role);

export const gameName = (id) => games.find((game) => game.id === id)?.name ?? id;

/** The game that this browser last picked. At first it is one whose rules go by date, as those are played at events. */
export const usualGame = () => (games.find(({ id }) => id === localStorage.getItem("game")) ?? games.find(({ dated }) => dated) ?? games[0]).id;

export const rememberGame = (id) => localStorage.setItem("game", id);

/** The sign-in page, which then comes back here. */
export const signInAddress = () =>
  address("/sign-in", location.pathname === "/sign-in" ? {} : { next: location.pathname + location.search });
