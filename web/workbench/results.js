// What comes of running and judging the code, and the help in steps.

import { find, html } from "../dom.js";
import { showStills } from "../figures.js";
import { Activity } from "./activity.js";
import { fixActions } from "./fix_actions.js";
import { keepResults, recallResults } from "./kept_results.js";
import { showTrace } from "./trace_dialog.js";
import { banner, button, problemLink, served, trouble } from "./ui.js";
import { locale, say } from "./words.js";

/** @typedef {Judged["steps"][number]} Step */

/** What each step adds to a report. */
const PARTS = { input: ".report > .columns", hint: ".advice", line: ".suspects", trace: ".trace", fix: ".fix" };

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
  constructor(problem, writing, page) {
    this.problem = problem;
    this.writing = writing;
    this.file = writing.file;
    this.editor = writing.editor;
    this.page = page;
    this.key = [this.file.path, this.file.choice.language, problem.version].join(" ");
    this.kept = recallResults(this.key);
  }

  /** Shows what there was before a reload. The editor must be on the page. */
  restore() {
    const { ran, judged, reached } = this.kept;
    if (ran || judged) this.notices.replaceChildren();
    if (judged) this.showJudged(judged, reached);
    if (ran) this.show(this.ran, ran);
  }

  /** @param {Partial<import("./kept_results.js").Kept>} news */
  keep(news) {
    keepResults(this.key, Object.assign(this.kept, news));
  }

  codeChanged() {
    for (const pane of [this.ran, this.judged]) pane.stale.hidden = pane.text === this.file.text;
    this.onEdit();
  }

  /**
   * Runs a route on `values.text`, or else saves the code and runs it on that. The result has the code
   * as its `text`, or is null.
   * @param {string} route
   * @param {Record<string, unknown> & {text?: string}} values
   * @param {{onVerdict?: (early: Judged) => void, onTrace?: (markup: string) => void}} early
   */
  async request(route, values, { onVerdict, onTrace } = {}) {
    const turn = ++this.turn;
    this.notices.replaceChildren();
    const needsFile = values.text === undefined || !this.file.version;
    if ((needsFile && !(await this.file.save())) || turn !== this.turn) return null;
    const text = values.text ?? this.file.settled;
    const onEvent = (/** @type {JobEvent} */ { notice, verdict, trace }) => {
      if (notice) this.notices.append(banner(notice));
      if (verdict) onVerdict?.({ ...verdict, text });
      if (trace) onTrace?.(trace);
    };
    try {
      const result = await this.activity.run(route, { ...this.file.choice, ...values, text }, onEvent);
      if (turn !== this.turn) return null;
      if (result) return { ...result, text };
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
   * @param {Result} result
   */
  show(pane, result) {
    const report = served(result.html[locale() === "ko" ? "ko" : "en"]);
    for (const label of report.querySelectorAll("[data-source-line]")) {
      const line = Number(label.getAttribute("data-source-line"));
      const place = result.errors.find((error) => error.line === line) ?? { line };
      label.replaceWith(button(label.textContent ?? "", () => this.editor.goTo(result.text, place), { class: "to-line" }));
    }
    const bar = pane.show(report, result.text);
    const verdict = bar.firstChild?.textContent ?? "";
    if (this.announcement.textContent !== verdict) this.announcement.textContent = verdict;
    if (result.lines.length + result.errors.length > 0) this.editor.mark(result);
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
   * @param {{cases?: TypedCase[], input?: string}} values Without either, the samples.
   */
  async run(route, values = {}) {
    this.clear(this.ran);
    this.keep({ ran: null });
    this.editor.mark(this.kept.judged?.text === this.file.text ? this.kept.judged : undefined);
    const result = await this.request(route, values);
    if (result?.trace) {
      showTrace(result.trace);
    } else if (result) {
      this.show(this.ran, result);
      this.keep({ ran: result });
    }
    this.element.scrollTop = 0;
  }

  /** @param {{harder?: true}} options */
  judge(options = {}) {
    this.editor.mark();
    this.clear(this.ran, this.judged);
    this.keep({ ran: null, judged: null, reached: null });
    const showEarly = (/** @type {Judged} */ judged) => {
      this.showJudged(judged, null);
      // An acceptance counts only once the history has it.
      if (!judged.solves) this.keep({ judged });
    };
    this.judging = this.request("judge", { reveal: "verdict", ...options }, { onVerdict: showEarly }).then((judged) => {
      if (judged) this.takeJudged(judged, null);
      this.judging = Promise.resolve(true);
      return judged !== null;
    });
  }

  /**
   * @param {Judged} judged
   * @param {Step | null} reached
   */
  takeJudged(judged, reached) {
    this.showJudged(judged, reached);
    this.keep({ judged, reached });
    this.page.onJudged(judged.solves);
  }

  /**
   * Goes on from the text that was judged, whatever has been typed since.
   * @param {Step} step The one to show.
   * @param {Step} level The last that the report is to have.
   */
  async help(step, level = step) {
    // The verdict comes ahead of the work that the first steps need.
    const { turn } = this;
    if (!(await this.judging) || turn !== this.turn) return;
    // So does a plain trace, if the search for the line is not over.
    let isShown = false;
    const onTrace = (/** @type {string} */ markup) => {
      isShown = true;
      showTrace(markup);
    };
    /** @type {Judged | null} */
    const judged = await this.request("judge", { reveal: level, text: this.judged.text }, { onTrace });
    if (!judged) return;
    this.ran.clear();
    this.keep({ ran: null });
    this.takeJudged(judged, level);
    if (!isShown) this.reveal(step, judged.trace);
  }

  /** @param {Step} step */
  partOf(step) {
    return this.judged.element.querySelector(PARTS[step]);
  }

  /**
   * A step that has found nothing says why among the notes.
   * @param {Step} step
   * @param {string | null} trace It is empty if there was one before a reload.
   */
  reveal(step, trace) {
    if (step === "trace" && trace === "") this.help(step, this.kept.reached ?? step);
    else if (step === "trace" && trace) showTrace(trace);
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
    else if (judged.verdict !== "AC" && judged.verdict !== "CE" && judged.steps.length > 0) bar.append(this.steps(judged, reached));
    (element.querySelector(".report > .columns + p") ?? element.querySelector(".report > .columns"))?.after(this.inputActions(judged));
    showStills(element);
    if (reached === "hint" && !this.partOf(reached) && judged.verdict !== "AC")
      element.querySelector(".report")?.append(html("div", { class: "callout advice" }, html("p", {}, say("noHint"))));
    const fix = judged.mended === null ? null : fixActions(this.writing, judged.text, judged.mended);
    element.querySelector(".fix h3")?.after(...(fix?.elements ?? []));
    this.onEdit = fix?.update ?? (() => {});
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
    if (trace !== null) actions.append(button(say("openTrace"), () => this.reveal("trace", trace), { id: "open-trace" }));
    return actions;
  }
}
