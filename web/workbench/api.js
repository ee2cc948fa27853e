// Requests to the routes of src/serve. Each failure is an Error whose message is for the reader.

import { recall, remember } from "./storage.js";
import { locale, say } from "./words.js";

// As in src/serve/guard.hpp.
const LARGEST_REQUEST = 8 << 20;
// A browser lets only small requests outlive their page.
const LARGEST_LAST_WORDS = 60_000;

/** One that is being tried, or that the browser cannot store. @type {string | null} */
let unstoredSecret = null;
/** The folder that this tab works in. @type {string | undefined} */
let codeFolder;

export class Refusal extends Error {
  /** @param {{error: string, place?: {isInFormat: boolean, line: number, column: number}}} answer The place is in something that was typed. */
  constructor({ error, place }) {
    super(error);
    this.place = place;
  }
}

export const secretInAddress = () => new URLSearchParams(location.hash.slice(1)).get("secret");

/**
 * Moves the secret out of the address, if it is there and is right. All tabs share it, so one that is
 * opened after a restart lets the others in again.
 * @returns {Promise<Session>}
 */
export async function openSession() {
  unstoredSecret = secretInAddress();
  const session = await ask("session").catch(() => {
    unstoredSecret = null;
    return ask("session");
  });
  if (unstoredSecret === null || remember("secret", unstoredSecret)) {
    unstoredSecret = null;
    if (secretInAddress() !== null) history.replaceState(null, "", location.pathname + location.search);
  }
  codeFolder = session.folder;
  return session;
}

/** The end of a link to another screen, for a browser that stores nothing. */
export const secretForLinks = () => (unstoredSecret === null ? "" : `#secret=${unstoredSecret}`);

/**
 * @param {string} route
 * @param {object} values
 * @param {AbortSignal} [signal]
 */
async function post(route, values, signal) {
  const body = new Blob([JSON.stringify({ locale: locale(), codeFolder, ...values })], { type: "application/json" });
  if (body.size > LARGEST_REQUEST) throw new Error(say("tooLarge"));
  const headers = { Authorization: `Bearer ${unstoredSecret ?? recall("secret")}` };
  const keepalive = route === "save" && body.size < LARGEST_LAST_WORDS;
  const response = await fetch(`/api/${route}`, { method: "POST", body, headers, signal, keepalive }).catch(() => {
    throw new Error(say("noServer"));
  });
  if (response.status === 401) throw new Error(say("noSecret"));
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/**
 * @param {string} route
 * @param {object} values
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(route, values = {}, signal = undefined) {
  return (await post(route, values, signal)).json();
}

/**
 * Follows a route that takes a while, and returns its result. The signal stops the work too.
 * @param {string} route
 * @param {object} values
 * @param {(event: JobEvent) => void} onEvent
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function follow(route, values, onEvent = () => {}, signal = undefined) {
  const { body } = await post(route, values, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const piece = await reader?.read().catch(() => undefined);
    if (!piece || piece.done) throw new Error(say("noServer"));
    const lines = piece.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const event of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if ("error" in event) throw new Refusal(event);
      if ("result" in event) return event.result;
      onEvent(event);
    }
  }
}
