// Calls the API. A refusal is thrown as a `Problem`.

// Milliseconds to wait before each further attempt.
const PAUSES = [300, 1000, 2500];
// Milliseconds of silence that end each attempt. The server may work on a request for 30 seconds.
const PATIENCE = { usual: [40_000, 40_000, 40_000, 40_000], urgent: [4000, 4000, 6000, 12_000] };
// Nothing is heard while a body goes out, which on a poor connection takes this long for each byte.
const UPLOAD_MILLISECONDS = 0.05;
// 0 stands for no answer at all.
const WORTH_RETRYING = [0, 429, 502, 503, 504];

export class Problem extends Error {
  constructor({ status, detail, rule = null, rule_number = null, problems = [] }) {
    super(detail);
    this.status = status;
    this.detail = detail;
    this.rule = rule;
    this.rule_number = rule_number;
    this.problems = problems;
  }
}

export class SignedOut extends Problem {
  constructor() {
    super({ status: 401, detail: "you are not signed in" });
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

/** A browser keeps six connections for reuse, and they stall together. A request that is given up on closes its own. */
function dropStalledConnections() {
  const probe = () => fetch("/static/icon.svg", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(1500) });
  return Promise.allSettled(Array.from({ length: 6 }, probe));
}

/** A connection can stall without closing, so this gives up after `patience` milliseconds in which nothing arrives. */
async function fetched(url, request, patience) {
  const stalled = new AbortController();
  let timer = null;
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), patience);
  }
  try {
    heard();
    const response = await fetch(url, { ...request, signal: stalled.signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let part = await reader?.read(); part && !part.done; part = await reader.read()) {
      heard();
      text += part.value;
    }
    return { response, text };
  } catch {
    if (stalled.signal.aborted) await dropStalledConnections();
    throw new Problem({ status: 0, detail: "the server cannot be reached; check your connection and try again" });
  } finally {
    clearTimeout(timer);
  }
}

async function attempt(url, request, patience) {
  const { response, text } = await fetched(url, request, patience);
  const isJson = /^application\/(problem\+)?json/.test(response.headers.get("content-type") ?? "");
  if (response.ok) return isJson ? JSON.parse(text) : text || null;
  throw new Problem(isJson ? JSON.parse(text) : { status: response.status, detail: `the server answered ${response.status}` });
}

// The keys of writes that got no answer. Pressing the button again repeats such a write, and does not make a second.
const unanswered = new Map();

/**
 * Options: `query`, `body` (a value or a file), `accept`, `key` to choose the idempotency key, `urgent` for a quick
 * request on which a clock may be running, and `anonymous` for one that needs nobody to be signed in.
 *
 * @param {string} method
 * @param {string} route
 * @param {{query?: object, body?: any, accept?: string, key?: string, urgent?: boolean, anonymous?: boolean}} [options]
 */
export async function send(method, route, { query, body, accept = "application/json", key, urgent, anonymous } = {}) {
  const url = address(route, query);
  const isFile = body instanceof File;
  const request = { method, headers: { accept }, body: isFile ? body : JSON.stringify(body) };
  const write = `${method} ${url} ${isFile ? [body.name, body.lastModified] : request.body}`;
  if (body !== undefined && !isFile) request.headers["content-type"] = "application/json";
  if (method !== "GET") request.headers["idempotency-key"] = key ?? unanswered.get(write) ?? randomHex();
  unanswered.delete(write);
  const uploading = UPLOAD_MILLISECONDS * (request.body instanceof File ? request.body.size : (request.body?.length ?? 0));
  for (const [n, pause] of [...PAUSES, null].entries()) {
    try {
      return await attempt(url, request, uploading + PATIENCE[urgent ? "urgent" : "usual"][n]);
    } catch (error) {
      // The server's own words are for programs, which have tokens.
      if (error.status === 401 && !anonymous) throw new SignedOut();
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
