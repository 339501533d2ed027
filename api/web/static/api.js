// Calls the API. A refusal is thrown as a `Problem`.

const PAUSES = [300, 1000, 2500];
// 0 stands for no answer at all.
const WORTH_RETRYING = [0, 429, 502, 503, 504];

export class Problem extends Error {
  constructor({ status, detail, rule = null, rule_number = null, problems = [] }) {
    super(detail);
    Object.assign(this, { status, detail, rule, rule_number, problems });
  }
}

/** Hexadecimal randomness. `crypto.randomUUID` is missing on a plain-HTTP address, such as a venue's network. */
export const randomHex = (bytes = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** A path with a query string, less its empty parameters. */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** A template tag that escapes each value as one segment: path`/v1/players/${id}`. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

async function attempt(url, request) {
  let response, text;
  try {
    response = await fetch(url, request);
    text = await response.text();
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Problem({ status: 0, detail: "the server cannot be reached; check your connection and try again" });
  }
  const isJson = /^application\/(problem\+)?json/.test(response.headers.get("content-type") ?? "");
  if (response.ok) return isJson ? JSON.parse(text) : text || null;
  throw new Problem(isJson ? JSON.parse(text) : { status: response.status, detail: `the server answered ${response.status}` });
}

// The keys of writes that got no answer. Pressing the button again repeats such a write, and does not make a second.
const unanswered = new Map();

/** Options: `query`, `body` (a value or a file), `accept`, `signal`, and `key` to choose the idempotency key. */
export async function send(method, route, { query, body, accept = "application/json", signal, key } = {}) {
  const url = address(route, query);
  const isFile = body instanceof File;
  const request = { method, signal, headers: { accept }, body: isFile ? body : JSON.stringify(body) };
  const write = `${method} ${url} ${isFile ? [body.name, body.lastModified] : request.body}`;
  if (body !== undefined && !isFile) request.headers["content-type"] = "application/json";
  if (method !== "GET") request.headers["idempotency-key"] = key ?? unanswered.get(write) ?? randomHex();
  unanswered.delete(write);
  for (const pause of [...PAUSES, null]) {
    try {
      return await attempt(url, request);
    } catch (error) {
      if (!WORTH_RETRYING.includes(error.status)) throw error;
      if (pause === null) {
        if (method !== "GET") unanswered.set(write, request.headers["idempotency-key"]);
        throw error;
      }
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

export const get = (route, query, options) => send("GET", route, { query, ...options });

export const post = (route, body, options) => send("POST", route, { body, ...options });

/** Every item of a list, page after page. */
export async function all(route, query, options) {
  let items = [];
  let cursor = null;
  do {
    const page = await get(route, { ...query, cursor }, options);
    [items, cursor] = [items.concat(page.items), page.next];
  } while (cursor);
  return items;
}
