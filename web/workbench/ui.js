// The small pieces that every screen is made of.

import { html } from "../dom.js";
import { secretForLinks } from "./api.js";
import { say } from "./words.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {import("../dom.js").Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  // Unlike a disabled one, such a button keeps the focus.
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && action());
  return element;
}

/**
 * @param {Element} element
 * @param {boolean} isEnabled
 */
export function enable(element, isEnabled) {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {Record<string, string>} query */
export function addressOf(query) {
  const search = new URLSearchParams(query).toString();
  return `/${search && "?"}${search}${secretForLinks()}`;
}

/**
 * Changes the address's query without a new step in the browser's history.
 * @param {Record<string, string>} query
 */
export function replaceAddress(query) {
  history.replaceState(null, "", addressOf(query));
}

/**
 * @param {Titled} problem
 * @param {Child[]} more
 */
export function problemLink({ id, title }, ...more) {
  const name = [html("span", { class: "id" }, id), " ", html("span", { class: "name" }, title)];
  return html("a", { href: addressOf({ problem: id }), class: "problem-link" }, ...name, ...more);
}

/**
 * Markup that the server has made, in which all text is escaped.
 * @param {string} markup
 */
export function served(markup) {
  const element = html("div", {});
  element.innerHTML = markup;
  return element;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A message, with code for what stands in backticks.
 * @param {string} text
 */
export const prose = (text) => text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 === 1 ? html("code", {}, part) : part));

/** @param {string} text */
export const banner = (text) => html("p", { class: "banner" }, text && html("span", {}, ...prose(text)));

/** @param {unknown} error */
export function trouble(error) {
  const text = messageOf(error).replace(/^[a-z](?=[a-z]* [a-z])/, (letter) => letter.toUpperCase());
  return html("p", { class: "trouble", role: "alert" }, html("span", {}, ...prose(text)));
}

/**
 * Fills a place with what `make` gives, or with why it could not.
 * @param {Element} place
 * @param {() => Promise<Child[]>} make
 */
export async function fill(place, make) {
  place.replaceChildren(...(await make().catch((error) => [trouble(error)])));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [help]
 */
export function field(label, control, help = "") {
  return html("label", { class: "field" }, html("span", {}, label), control, help && html("small", {}, help));
}

/** @param {import("../dom.js").Attributes} attributes */
export function textArea(attributes) {
  const area = html("textarea", { spellcheck: "false", autocapitalize: "off", wrap: "off", ...attributes });
  return /** @type {HTMLTextAreaElement} */ (area);
}

/**
 * @param {[string, string][]} options Values and their labels.
 * @param {string} chosen
 * @param {import("../dom.js").Attributes} attributes
 */
export function select(options, chosen, attributes) {
  const items = options.map(([value, label]) => html("option", { value }, label));
  const element = /** @type {HTMLSelectElement} */ (html("select", attributes, ...items));
  if (options.some(([value]) => value === chosen)) element.value = chosen;
  return element;
}

/**
 * Opens a modal dialog, which is gone once it closes.
 * @param {string} title
 * @param {string} kind
 * @param {Child[]} content
 */
export function openDialog(title, kind, ...content) {
  const dialog = /** @type {HTMLDialogElement} */ (html("dialog", { class: `panel ${kind}`, "aria-label": title }));
  const top = html("div", { class: "panel-top" }, html("b", {}, title), button(say("close"), () => dialog.close()));
  dialog.append(top, html("div", {}, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Makes the browser's Back close a dialog, in place of leaving the page.
 * @param {HTMLDialogElement} dialog
 */
export function closeOnBack(dialog) {
  const isOpen = new AbortController();
  history.pushState({ hasDialog: true }, "");
  addEventListener("popstate", () => dialog.close(), { signal: isOpen.signal });
  dialog.addEventListener("close", () => {
    isOpen.abort();
    if (history.state?.hasDialog) history.back();
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text]));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * Returns a function that calls `action` once its own calls have paused.
 * @param {number} pauseMs
 * @param {() => unknown} action
 */
export function afterPause(pauseMs, action) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(action, pauseMs);
  };
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · puri`;
}
