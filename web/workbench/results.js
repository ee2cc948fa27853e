// What comes of running and judging the code, and the help in steps.

import { find, html } from "../dom.js";
import { showStills } from "../figures.js";
import { openViewer } from "../trace/viewer.js";
import { Activity } from "./activity.js";
import { button, closeOnBack, enable, openDialog, problemLink, served, trouble } from "./ui.js";
import { say } from "./words.js";

/** @typedef {Judged["steps"][number]} Step */

/** What each step adds to a report. */
const PARTS = { input: ".report > .columns", hint: ".advice", line: ".suspects", trace: ".trace", fix: ".fix" };

/** @param {string} markup */
async function showTrace(markup) {
  const content = served(markup);
  const dialog = openDialog(say("traceHeading"), "wide", content);
  closeOnBack(dialog);
  const tracing = content.querySelector(".tracing");
  if (!(tracing instanceof HTMLElement)) return;
  const viewer = await openViewer(tracing, dialog);
  dialog.addEventListener("close", () => viewer.unmount());
  find(tracing, "#trace-next", HTMLElement).focus();
}

/** A result, which says so once the code is no longer what it is about. */
class Pane {
  element = html("div", {});
  stale = html("span", { class: "stale", hidden: "" }, say("stale"));
  text = "";

  /**
   * @param {HTMLElement} report
   * @param {string} text
   */
  show(report, text) {
    const heading = find(report, ".verdict", HTMLElement);
    const bar = html("div", { class: "help-bar" }, heading, this.stale);
    this.text = text;
    this.element.replaceChildren(bar, report);
    return bar;
  }

  clear() {
    this.element.replaceChildren();
  }
}

export class Results {
  activity = new Activity();
  notices = html("div", { class: "notices" }, html("p", { class: "legend" }, say("noResultYet")));
  /** A run leaves the last judgement and its help below it. */
  ran = new Pane();
  judged = new Pane();
  announcement = html("p", { class: "unseen", role: "status" });
  element = html("section", { class: "results", tabindex: -1, "aria-label": say("results") }, this.notices, this.ran.element, this.judged.element, this.announcement);
  /** Whether the judgement under way came to its end. */
  judging = Promise.resolve(true);
  /** Each new request makes what earlier ones would still show out of date. */
  turn = 0;
  onEdit = () => {};

  /**
   * @param {Problem} problem
   * @param {import("./writing.js").Writing} writing
   * @param {{onJudged: (solves: boolean) => void, useInput: (input: string) => void, explain: (input: string) => void}} page
   */
  constructor(problem, { file, editor }, page) {
    this.problem = problem;
    this.file = file;
    this.editor = editor;
    this.page = page;
  }

  codeChanged() {
    for (const pane of [this.ran, this.judged]) pane.stale.hidden = pane.text === this.file.text;
    this.onEdit();
  }

  /**
   * Saves the code, and runs a route on it. The result has that code as its `text`, or is null.
   * @param {string} route
   * @param {object} values
   * @param {(early: Judged) => void} onVerdict
   */
  async request(route, values, onVerdict = () => {}) {
    const turn = ++this.turn;
    this.notices.replaceChildren();
    if (!(await this.file.save()) || turn !== this.turn) return null;
    const text = this.file.settled;
    const onEvent = (/** @type {JobEvent} */ { notice, verdict }) => {
      if (notice) this.notices.append(html("p", { class: "banner" }, notice));
      if (verdict) onVerdict({ ...verdict, text });
    };
    try {
      const result = await this.activity.run(route, { ...this.file.choice, ...values }, onEvent);
      if (turn !== this.turn) return null;
      if (result) return { text, ...result };
      this.notices.append(html("p", { class: "legend" }, say("cancelled")));
      this.element.focus();
    } catch (error) {
      this.notices.append(trouble(error));
    }
    this.notices.scrollIntoView({ block: "nearest" });
    return null;
  }

  /**
   * @param {Pane} pane
   * @param {{html: string, text: string, lines: number[]}} result
   */
  show(pane, { html: markup, text, lines }) {
    const bar = pane.show(served(markup), text);
    const verdict = bar.firstChild?.textContent ?? "";
    if (this.announcement.textContent !== verdict) this.announcement.textContent = verdict;
    if (text === this.file.text && lines.length > 0) this.editor.mark(lines);
    this.codeChanged();
    return bar;
  }

  /** @param {Pane[]} panes */
  clear(...panes) {
    for (const pane of panes) pane.clear();
    this.announcement.textContent = "";
    this.element.scrollTop = 0;
    this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {"run" | "trace"} route
   * @param {string} [input] Without it, the samples.
   */
  async run(route, input) {
    this.clear(this.ran);
    if (this.judged.text !== this.file.text) this.editor.mark([]);
    const result = await this.request(route, { input });
    if (result?.trace) showTrace(result.trace);
    else if (result) this.show(this.ran, result);
    this.element.scrollTop = 0;
  }

  /** @param {{harder?: true}} options */
  judge(options = {}) {
    this.editor.mark([]);
    this.clear(this.ran, this.judged);
    const show = (/** @type {Judged} */ judged) => this.showJudged(judged, null);
    this.judging = this.request("judge", { reveal: "verdict", ...options }, show).then((judged) => {
      if (judged) show(judged);
      if (judged) this.page.onJudged(judged.solves);
      this.judging = Promise.resolve(true);
      return judged !== null;
    });
  }

  /** @param {Step} step */
  async help(step) {
    // The verdict comes ahead of the work that the first steps need.
    const { turn } = this;
    if (!(await this.judging) || turn !== this.turn) return;
    /** @type {Judged | null} */
    const judged = await this.request("judge", { reveal: step });
    if (!judged) return;
    this.ran.clear();
    this.showJudged(judged, step);
    if (step === "hint" && !this.partOf(step) && judged.verdict !== "AC")
      this.judged.element.querySelector(".report")?.append(html("div", { class: "callout advice" }, html("p", {}, say("noHint"))));
    this.reveal(step, judged.trace);
    this.page.onJudged(judged.solves);
  }

  /** @param {Step} step */
  partOf(step) {
    return this.judged.element.querySelector(PARTS[step]);
  }

  /**
   * A step that has found nothing says why among the notes.
   * @param {Step} step
   * @param {string | null} trace
   */
  reveal(step, trace) {
    if (step === "trace" && trace) showTrace(trace);
    else (this.partOf(step) ?? this.judged.element.querySelector(".report")?.lastElementChild)?.scrollIntoView({ block: "start" });
  }

  /**
   * @param {Judged} judged
   * @param {Step | null} reached
   */
  showJudged(judged, reached) {
    const { element } = this.judged;
    const focused = element.contains(document.activeElement) ? document.activeElement?.id : "";
    const bar = this.show(this.judged, judged);
    if (judged.solves && judged.hunted) bar.append(button(say("lookHarder"), () => this.judge({ harder: true }), { id: "look-harder" }));
    if (judged.solves) bar.after(this.afterAccepted());
    else if (judged.verdict !== "AC" && judged.verdict !== "CE") bar.append(this.steps(judged, reached));
    (element.querySelector(".report > .columns + p") ?? element.querySelector(".report > .columns"))?.after(this.inputActions(judged));
    showStills(element);
    if (judged.mended !== null) element.querySelector(".fix h3")?.after(this.fixActions(judged.text, judged.mended));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  afterAccepted() {
    const links = this.problem.next.map((problem) => problemLink(problem));
    return html("p", { class: "actions" }, ...(links.length > 0 ? [html("b", {}, say("tryNext")), ...links] : []));
  }

  /**
   * @param {Judged} judged
   * @param {Step | null} reached
   */
  steps({ steps, trace }, reached) {
    const given = reached === null ? 0 : steps.indexOf(reached) + 1;
    const buttons = steps.map((step, i) => {
      const state = i < given ? "given" : i === given ? "due" : "later";
      return button(say(`step_${step}`), () => (i < given ? this.reveal(step, trace) : this.help(step)), { id: `step-${step}`, class: state });
    });
    return html("div", { class: "steps", role: "group", "aria-label": say("helpInSteps") }, html("span", {}, say("helpInSteps")), ...buttons);
  }

  /** @param {Judged} judged */
  inputActions({ input, trace }) {
    const actions = html("p", { class: "actions" });
    if (input !== null) actions.append(button(say("useAsInput"), () => this.page.useInput(input), { id: "use-input" }));
    if (input !== null && this.problem.canExplain) actions.append(button(say("explainThis"), () => this.page.explain(input), { id: "explain-input" }));
    if (trace) actions.append(button(say("openTrace"), () => showTrace(trace), { id: "open-trace" }));
    return actions;
  }

  /**
   * Each works only on the very text that it expects, so neither can undo other typing.
   * @param {string} before
   * @param {string} after
   */
  fixActions(before, after) {
    const mend = () => {
      this.editor.replace(after);
      this.editor.mark([]);
    };
    const apply = button(say("applyFix"), mend, { id: "apply-fix", class: "primary" });
    const undo = button(say("undoFix"), () => this.editor.replace(before), { id: "undo-fix" });
    this.onEdit = () => {
      enable(apply, this.file.text === before);
      enable(undo, this.file.text === after);
    };
    this.onEdit();
    return html("p", { class: "actions" }, apply, undo);
  }
}
