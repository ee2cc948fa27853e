// Inputs of one's own, which the browser keeps for each problem.

import { html } from "../dom.js";
import { recall, remember } from "./storage.js";
import { button, textArea } from "./ui.js";
import { say } from "./words.js";

// As in src/serve/judging_routes.cpp.
const MOST_INPUTS = 20;

export class OwnInputs {
  tabs = html("div", { class: "input-tabs", role: "group", "aria-label": say("ownCase") });
  input = textArea({ id: "own-input", rows: 3, "aria-label": say("inputField"), placeholder: say("inputField") });
  answer = textArea({ id: "own-answer", rows: 3, "aria-label": say("answerField"), placeholder: say("answerField") });
  /** @type {{input: string, answer: string}[]} */
  cases = [];
  chosen = 0;

  /**
   * @param {Problem} problem
   * @param {import("./results.js").Results} results
   */
  constructor(problem, results) {
    this.id = problem.id;
    this.load(problem.sample);
    for (const name of /** @type {const} */ (["input", "answer"])) {
      this[name].addEventListener("input", () => {
        this.cases[this.chosen][name] = this[name].value;
        this.store();
      });
    }
    // Another tab's inputs must not be written over by this one's older list.
    addEventListener("storage", ({ key }) => {
      if (!key?.includes(this.id)) return;
      this.load(problem.sample);
      this.choose(Math.min(this.chosen, this.cases.length - 1));
    });
    const numbered = () => this.cases.map((one, i) => ({ ...one, number: i + 1 }));
    this.run = button(say("runOwn"), () => results.run("run", { cases: [numbered()[this.chosen]] }), { id: "run-own" });
    this.runAll = button(say("runAllOwn"), () => results.run("run", { cases: numbered().filter(({ input }) => input.trim()) }), { id: "run-all-own" });
    const trace = button(say("traceOwn"), () => results.run("trace", { input: this.input.value }), { id: "trace-own" });
    this.more = button(say("addInput"), () => this.add(""), { id: "add-input" });
    this.less = button(say("removeInput"), () => this.remove(), { id: "remove-input" });
    const fields = html("div", { class: "own-fields" }, this.input, this.answer);
    const actions = html("p", { class: "actions" }, this.run, this.runAll, trace, this.tabs, this.more, this.less);
    this.element = html("details", { class: "own-case" }, html("summary", {}, say("ownCase")), fields, actions);
    this.choose(0);
  }

  /** @type {(name: string, index: number) => string} */
  keyOf = (name, index) => `${name} ${this.id}${index === 0 ? "" : ` #${index + 1}`}`;

  /** @param {string} sample */
  load(sample) {
    this.cases = [];
    for (let i = 0; i === 0 || recall(this.keyOf("input", i)) !== null; i++)
      this.cases.push({ input: recall(this.keyOf("input", i)) ?? sample, answer: recall(this.keyOf("answer", i)) ?? "" });
  }

  store() {
    for (let i = 0; i <= this.cases.length; i++) {
      remember(this.keyOf("input", i), this.cases[i]?.input ?? null);
      remember(this.keyOf("answer", i), this.cases[i]?.answer || null);
    }
  }

  /** @param {number} index */
  choose(index) {
    const hadFocus = this.tabs.contains(document.activeElement);
    this.chosen = index;
    this.input.value = this.cases[index].input;
    this.answer.value = this.cases[index].answer;
    const tabs = this.cases.map((_, i) => button(String(i + 1), () => this.choose(i), { "aria-pressed": String(i === index) }));
    this.tabs.replaceChildren(...tabs);
    if (hadFocus) tabs[index].focus();
    for (const part of [this.tabs, this.runAll, this.less]) part.hidden = this.cases.length === 1;
  }

  /**
   * Shows an input, which is added unless it is there.
   * @param {string} input
   */
  add(input) {
    const known = this.cases.findIndex((one) => one.input === input);
    if (known < 0 && this.cases.length >= MOST_INPUTS) return alert(say("tooManyInputs", MOST_INPUTS));
    if (known < 0) this.cases.push({ input, answer: "" });
    this.store();
    this.choose(known < 0 ? this.cases.length - 1 : known);
    this.element.setAttribute("open", "");
    this.input.focus();
  }

  remove() {
    if (this.input.value.trim() && !confirm(say("reallyRemoveInput", this.chosen + 1))) return;
    this.cases.splice(this.chosen, 1);
    this.store();
    this.choose(Math.max(0, this.chosen - 1));
    this.input.focus();
  }
}
