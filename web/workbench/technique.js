// A technique's page, and the links that lead to it.

import { setUpCode } from "../code.js";
import { html } from "../dom.js";
import { showStills } from "../figures.js";
import { ask } from "./api.js";
import { recall } from "./storage.js";
import { addressOf, problemLink, served, setTitle } from "./ui.js";
import { say } from "./words.js";

/** @type {Record<string, string>} */
const LISTING_BY_EXTENSION = { c: "cpp", cpp: "cpp", java: "java" };

/**
 * The language of model code that is nearest to the one in which the reader writes.
 * @param {string | undefined} extension
 */
export const listingFor = (extension) => LISTING_BY_EXTENSION[extension ?? ""] ?? "python";

/** @param {Titled} technique */
export const techniqueLink = ({ id, title }) => html("a", { href: addressOf({ technique: id }) }, title);

/**
 * @param {string} heading
 * @param {Titled[]} techniques
 */
export function techniqueList(heading, techniques) {
  if (techniques.length === 0) return "";
  const items = techniques.map((technique) => html("li", {}, techniqueLink(technique)));
  return html("section", { class: "techniques" }, html("h2", {}, heading), html("ul", {}, ...items));
}

/** @type {Screenful} */
export async function techniqueScreen(main, query, session) {
  /** @type {{title: string, html: string, problems: Titled[], next: Titled[]}} */
  const { title, html: markup, problems, next } = await ask("technique", { name: query.get("technique") ?? "" });
  setTitle(title);
  const page = served(markup);
  main.append(html("h1", {}, title), page);
  showStills(page);
  setUpCode(page, listingFor(session.languages.find(({ name }) => name === recall("language"))?.extension));
  const links = problems.map((problem) => html("li", {}, problemLink(problem)));
  if (links.length > 0) main.append(html("h2", {}, say("practice")), html("ul", { class: "problems" }, ...links));
  main.append(techniqueList(say("nextTechnique"), next));
}
