// Loading, empty and error states, and lists that come a page at a time.

import { Problem, SignedOut, get } from "../api.js";
import { fill, h, smallButton, toast } from "../dom.js";
import { citation, sentence } from "./formatting.js";

export const empty = (...words) => h("p", { class: "empty" }, words);

export const badge = (text, kind) => h("span", { class: ["badge", kind] }, text);

export const signInLink = (text = "Sign in") => h("a", { href: "/sign-in", "data-sign-in": true }, text);

const cited = (fault) => (fault.rule ? ` (${citation(fault)})` : "");

/** For a refusal that has no place of its own on the page. */
export function complain(error) {
  if (!(error instanceof Problem)) reportError(error);
  toast([sentence(error.message + cited(error)), error instanceof SignedOut && [" ", signInLink()]], "bad");
}

export function problemNotice(error, ...actions) {
  if (!(error instanceof Problem)) reportError(error);
  const faults = (error.problems ?? []).map(({ line, message, ...fault }) =>
    h("li", {}, line ? `Line ${line}: ${message}` : sentence(message), cited(fault)),
  );
  const said = faults.length ? h("ul", {}, faults) : h("p", {}, sentence(error.message + cited(error)));
  return h("div", { class: "notice bad row spread", role: "alert" }, said, error instanceof SignedOut && signInLink(), actions);
}

const latest = new WeakMap();

/** Fills an element with what `draw` gives. If it is asked again meanwhile, only the last answer shows. */
export async function load(element, draw) {
  latest.set(element, draw);
  element.setAttribute("aria-busy", "true");
  if (!element.childElementCount) fill(element, h("p", { class: "loading" }, "Loading…"));
  let content;
  try {
    content = await draw();
  } catch (error) {
    const again = smallButton("Try again", () => load(element, draw));
    const isRefusal = error.status >= 400 && error.status < 429;
    content = problemNotice(error, !isRefusal && again);
  }
  if (latest.get(element) !== draw) return;
  fill(element, content).removeAttribute("aria-busy");
}

/** A list of the API with a button for more. `draw` gets all items so far, and `none` shows if there are none.
 *
 * `suggest` draws the server's suggestions instead, if it has any. */
export async function paged(route, query, draw, none, suggest = null) {
  const element = h("div", { class: "stack" });
  let items = [];

  async function extend(cursor) {
    const page = await get(route, { ...query, cursor });
    items = items.concat(page.items);
    const more = h("button", { type: "button", class: "more" }, "Show more");
    more.addEventListener("click", async () => {
      more.disabled = true;
      const had = items.length;
      try {
        await extend(page.next);
        element.querySelectorAll(".list > li, tbody > tr")[had]?.querySelector("a")?.focus({ preventScroll: true });
      } catch (error) {
        more.disabled = false;
        fill(element, draw(items), problemNotice(error), more);
      }
    });
    fill(element, items.length ? draw(items) : page.suggestions && suggest ? suggest(page.suggestions) : empty(none), page.next && more);
  }

  await extend(null);
  return element;
}

/** Runs `check` every few seconds while the page is in view. A lost connection only skips a turn. */
export function keepChecking(check, seconds) {
  const run = () => document.hidden || check().catch((error) => error instanceof Problem || reportError(error));
  setInterval(run, seconds * 1000);
  document.addEventListener("visibilitychange", run);
}
