// The form for a problem of one's own.

import { html } from "../dom.js";
import { Activity } from "./activity.js";
import { ask, follow, Refusal } from "./api.js";
import { FormDraft } from "./form_draft.js";
import { leaveKeptNotice } from "./kept_notice.js";
import { addressOf, afterPause, banner, button, field, problemLink, select, setTitle, textArea, trouble } from "./ui.js";
import { say } from "./words.js";

const TOOLS = /** @type {const} */ (["generator", "validator", "checker"]);

/**
 * Marks the format's field, and shows its faulty line with a button that puts the cursor at the fault.
 * @param {HTMLTextAreaElement} format
 * @param {unknown} [error] Without it, the mark goes.
 */
function faultIn(format, error) {
  const place = error instanceof Refusal && error.place?.isInFormat ? error.place : undefined;
  format.setAttribute("aria-invalid", String(Boolean(place)));
  if (!place) return null;
  const lines = format.value.split("\n");
  const letters = [...(lines[place.line - 1] ?? "")];
  const [before, rest] = [letters.slice(0, place.column - 1).join(""), letters.slice(place.column - 1).join("")];
  const [word] = /^\S*/.exec(rest) ?? [""];
  const start = lines.slice(0, place.line - 1).join("\n").length + Math.min(place.line - 1, 1) + before.length;
  const pointAt = () => {
    format.focus();
    format.setSelectionRange(start, start + word.length);
  };
  return button(html("code", {}, before, html("mark", {}, word || " "), rest.slice(word.length)), pointAt, { id: "format-fault" });
}

/**
 * The reference counts too, since a function takes its cases as lists of arguments.
 * @param {HTMLTextAreaElement} format
 * @param {HTMLTextAreaElement} reference
 * @param {HTMLSelectElement} language
 */
function examplesOf(format, reference, language) {
  const place = html("div", { id: "examples", class: "examples", "aria-live": "polite" });
  let last = new AbortController();
  const show = async () => {
    last.abort();
    const { signal } = (last = new AbortController());
    try {
      /** @type {string[]} */
      const examples = await follow("examples", { format: format.value, reference: reference.value, language: language.value }, undefined, signal);
      faultIn(format);
      place.replaceChildren(...examples.map((text) => html("pre", { tabindex: 0 }, text)));
    } catch (error) {
      if (!signal.aborted) place.replaceChildren(html("div", {}, faultIn(format, error) ?? "", trouble(error)));
    }
  };
  const showSoon = afterPause(250, show);
  for (const part of [format, reference, language]) part.addEventListener("input", showSoon);
  if (format.value) show();
  return place;
}

/**
 * @param {HTMLTextAreaElement} format
 * @param {{format: string, meaning: string}[]} syntax
 */
function formatIdeas(format, syntax) {
  const use = (/** @type {string} */ text) => {
    format.value += (format.value && "\n") + text;
    format.dispatchEvent(new Event("input", { bubbles: true }));
    format.focus();
  };
  const ideas = syntax.map((idea) => html("li", {}, button(html("code", {}, idea.format), () => use(idea.format)), html("span", { class: "legend" }, idea.meaning)));
  return html("details", {}, html("summary", {}, say("formatIdeas")), html("ul", { class: "ideas" }, ...ideas));
}

/**
 * @param {string} id
 * @param {FormDraft} draft
 * @param {Element} outcome
 */
function removeButton(id, draft, outcome) {
  const remove = async () => {
    try {
      leaveKeptNotice(id, (await ask("remove", { problem: id })).kept);
      draft.drop();
      location.assign(addressOf({}));
    } catch (error) {
      outcome.replaceChildren(trouble(error));
    }
  };
  return button(say("removeIt"), () => confirm(say("reallyRemove", id)) && remove(), { id: "remove" });
}

/** @param {Record<string, string>} values */
function requestOf({ seconds, megabytes, ...values }) {
  const samples = [];
  for (let i = 1; `input${i}` in values; i++) samples.push({ input: values[`input${i}`], output: values[`output${i}`] });
  return { ...values, samples, timeMs: Math.round(Number(seconds) * 1000), memoryMb: Number(megabytes) };
}

/**
 * The parts that the problem has, and that the form no longer has.
 * @param {Record<string, string>} known
 * @param {Record<string, string>} values
 */
function removedParts(known, values) {
  // A format is read from the statement once there are samples, and not again after it is removed.
  /** @type {Record<string, string>} */
  const had = { ...known, format: known.format || known.input1 };
  const emptied = ["statement", "format", "reference", ...TOOLS].filter((part) => had[part] && !values[part].trim());
  return known.isFunction && !values.isFunction ? [...emptied, "parameters"] : emptied;
}

/** @type {Screenful} */
export async function addScreen(main, query, session) {
  const edited = query.get("edit");
  const heading = say(edited ? "editProblem" : "addHeading");
  setTitle(heading);
  const known = edited ? await ask("own", { problem: edited }) : { seconds: "2", megabytes: "256" };
  const draft = new FormDraft(edited ?? "", known.version);
  /** @type {Record<string, string>} */
  const typed = { ...known, ...draft.values };
  /** The id that a save may replace. */
  let own = edited;
  const line = (/** @type {string} */ name, attributes = {}) => html("input", { name, value: typed[name] ?? "", autocomplete: "off", ...attributes });
  const area = (/** @type {string} */ name, /** @type {number} */ rows, attributes = {}) => Object.assign(textArea({ name, rows, ...attributes }), { value: typed[name] ?? "" });
  const row = (/** @type {HTMLElement[]} */ ...fields) => html("div", { class: "columns" }, ...fields);

  const samples = html("div", {});
  const addSample = () => {
    const n = samples.children.length + 1;
    samples.append(row(field(say("sampleInput", n), area(`input${n}`, 4)), field(say("sampleOutput", n), area(`output${n}`, 4))));
  };
  do addSample();
  while (`input${samples.children.length + 1}` in typed);
  const syntax = await ask("syntax", {});
  const format = area("format", Math.min(12, (typed.format ?? "").split("\n").length + 1), { placeholder: syntax[1].format, "aria-describedby": "examples" });
  const confirming = html("label", { class: "banner" }, html("input", { type: "checkbox", name: "confirmed" }), html("span", {}, say("confirmFormat")));
  const isChecked = "id" in draft.values ? draft.values.isFunction : known.isFunction;
  const asFunction = html("label", { class: "banner" }, html("input", { type: "checkbox", name: "isFunction", ...(isChecked ? { checked: "" } : {}) }), html("span", {}, say("isFunction")));
  const reference = area("reference", 8);
  const languages = session.languages.filter((one, i, all) => all.findIndex(({ extension }) => extension === one.extension) === i);
  const languageOf = (/** @type {string} */ key) => select(languages.map(({ name, label }) => [name, label]), typed[key] ?? "python", { name: key, "aria-label": say("language") });
  const language = languageOf("language");
  const tools = TOOLS.flatMap((tool) => [html("div", { class: "heading-row" }, html("h3", {}, say(tool)), languageOf(`${tool}Language`)), field(say(`${tool}Help`), area(tool, 5))]);
  const activity = new Activity();
  const outcome = html("div", { id: "outcome" });

  const form = /** @type {HTMLFormElement} */ (
    html(
      "form",
      {},
      row(field(say("id"), line("id", edited ? { readonly: "" } : { required: "" }), say("idHelp")), field(say("title"), line("title"))),
      row(
        field(say("seconds"), line("seconds", { type: "number", min: 0.1, max: 120, step: "any", required: "" })),
        field(say("megabytes"), line("megabytes", { type: "number", min: 1, max: 4096, required: "" })),
      ),
      field(say("statementField"), area("statement", 5, { wrap: "soft", class: "prose" }), say("statementHelp")),
      html("h2", {}, say("samples")),
      samples,
      html("p", { class: "legend" }, say("functionHelp")),
      known.isFunction ? asFunction : "",
      html("p", {}, button(say("addSample"), addSample)),
      html("div", { class: "heading-row" }, html("h2", {}, say("reference")), language),
      field(say("referenceHelp"), reference),
      html("h2", {}, say("format")),
      field(say("formatHelp"), format),
      known.isUnconfirmed ? confirming : "",
      examplesOf(format, reference, language),
      formatIdeas(format, syntax),
      html("details", TOOLS.some((tool) => typed[tool]) ? { open: "" } : {}, html("summary", {}, say("tools")), ...tools),
      html("p", { class: "actions" }, html("button", { id: "add", class: "primary" }, say(edited ? "saveIt" : "addIt")), edited ? removeButton(edited, draft, outcome) : ""),
      activity.element,
      outcome,
    )
  );
  const values = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  form.addEventListener("input", () => draft.store(values()));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    outcome.replaceChildren();
    try {
      const added = await activity.run("add", { ...requestOf(values()), removed: removedParts(known, values()), isEdit: values().id.trim() === own }, ({ notice = "" }) => outcome.append(banner(notice)));
      if (!added) return outcome.append(html("p", { class: "legend" }, say("cancelled")));
      own = added.id;
      draft.drop();
      leaveKeptNotice(added.id, added.kept);
      if (added.isUnconfirmed && !edited) outcome.append(html("p", { class: "banner" }, say("formatUnconfirmed"), " ", html("a", { href: addressOf({ view: "add", edit: added.id }) }, say("reviewFormat"))));
      if (outcome.children.length === 0) location.assign(addressOf({ problem: added.id }));
      else outcome.append(html("p", {}, say("addedWithNotes"), " ", problemLink({ id: added.id, title: values().title })));
    } catch (error) {
      outcome.append(trouble(error));
      const fault = faultIn(format, error);
      if (fault) return fault.click();
    }
    outcome.scrollIntoView({ block: "nearest" });
  });
  main.append(html("h1", {}, heading), html("p", { class: "legend" }, say(edited ? "editIntro" : "addIntro")), draft.banner, form);
}
