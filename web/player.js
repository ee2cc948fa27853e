import { framesOf } from "./changes.js";
import { setUpCode } from "./code.js";
import { find, html } from "./dom.js";
import { showFigures } from "./figures.js";
import { Quiz } from "./quiz.js";

const STEP_MS = 2400;
const MOTION_MS = 700;

/**
 * Shows one step at a time, and moves between steps. It touches nothing outside the element that it
 * is mounted on, and tells of each move with a "step" event there.
 */
export class Player {
  index = 0;
  /** @type {number | undefined} */
  timer = undefined;
  /** @type {Figure[]} */
  figures = [];
  mounted = new AbortController();

  /**
   * @param {HTMLElement} root Holds the markup of src/render/html_explanation.cpp.
   * @param {HTMLElement | Document} keys Where the arrow keys are heard.
   */
  constructor(root, keys = root) {
    this.root = root;
    this.stage = find(root, "#player", HTMLElement);
    /** @type {StepData} */
    this.data = JSON.parse(find(root, "#player script", HTMLScriptElement).text);
    this.frames = framesOf(this.data.changes);
    this.list = find(root, "#step-list", HTMLOListElement);
    this.items = [...this.list.querySelectorAll("li")];
    this.playButton = find(root, "#play", HTMLButtonElement);
    this.scrubber = find(root, "#scrubber", HTMLInputElement);
    this.speed = find(root, "#speed", HTMLSelectElement);
    this.quizMode = find(root, "#quiz-mode", HTMLInputElement);
    this.quiz = new Quiz(this.part("#quiz"), () => this.jump(this.index + 1));
    this.markCode = setUpCode(root);

    /** @type {(target: EventTarget, type: string, action: (event: any) => void) => void} */
    const on = (target, type, action) => target.addEventListener(type, action, { signal: this.mounted.signal });
    this.items.forEach((item, i) => {
      // A link to a step now leads to the player and not to the list.
      item.replaceChildren(html("a", { href: `#step-${i + 1}`, tabindex: -1 }, item.textContent ?? ""));
      item.removeAttribute("id");
      on(item, "click", (event) => {
        event.preventDefault();
        this.jump(i);
        this.stage.scrollIntoView({ block: "nearest" });
      });
    });
    on(this.part("#back"), "click", () => this.jump(this.index - 1));
    on(this.part("#next"), "click", () => this.jump(this.index + 1));
    on(this.playButton, "click", () => (this.timer === undefined ? this.play() : this.pause()));
    on(this.scrubber, "input", () => this.jump(this.scrubber.valueAsNumber - 1));
    on(this.quizMode, "change", () => this.jump(this.index));
    on(keys, "keydown", (event) => this.onKey(event));
    this.show(0);
  }

  unmount() {
    this.pause();
    this.mounted.abort();
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /** The part of an address that leads to what is shown now. */
  link() {
    return `#${this.quizMode.checked ? "quiz" : "step"}-${this.index + 1}`;
  }

  /**
   * Goes where a result of `link` leads. Returns false for any other text.
   * @param {string} link
   */
  follow(link) {
    const [, mode, number] = /^#(step|quiz)-(\d+)$/.exec(link) ?? [];
    if (!mode) return false;
    this.quizMode.checked = mode === "quiz";
    this.jump(Number(number) - 1);
    return true;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target instanceof Element && event.target.matches("select, pre, [type=range]");
    if (!move || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.jump(this.index + move);
  }

  /** @param {number} index */
  jump(index) {
    this.pause();
    this.show(Math.max(0, Math.min(index, this.frames.length - 1)));
  }

  play() {
    this.playButton.textContent = this.playButton.dataset.pause ?? "";
    const last = this.frames.length - 1;
    const advance = () => {
      this.timer = window.setTimeout(advance, STEP_MS / Number(this.speed.value));
      this.show(this.index === last ? 0 : this.index + 1);
      if (this.index === last || this.question()) this.pause();
    };
    advance();
  }

  pause() {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    this.playButton.textContent = this.playButton.dataset.play ?? "";
  }

  /** What to ask about the next step, in quiz mode. */
  question() {
    return this.quizMode.checked ? this.frames[this.index + 1]?.quiz : null;
  }

  /** @param {number} index */
  show(index) {
    const frame = this.frames[index];
    const drawn = this.items[this.index].hasAttribute("aria-current");
    const adjacent = drawn && Math.abs(index - this.index) === 1;
    const moves = adjacent && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const motion = { duration: moves ? MOTION_MS / Number(this.speed.value) : 0, forward: index > this.index };
    const quizzing = this.quizMode.checked;
    const figures = quizzing && frame.quizFigures.length > 0 ? frame.quizFigures : frame.figures;
    // The last step gives the answer, so nothing is left to hide there.
    const hiding = quizzing && index < this.frames.length - 1;
    this.root.classList.toggle("quizzing", hiding);
    showFigures(this.part("#figures"), figures, this.figures, motion);
    this.figures = figures;

    this.items[this.index].removeAttribute("aria-current");
    this.items[index].setAttribute("aria-current", "step");
    this.list.scrollTop = this.items[index].offsetTop - this.list.clientHeight / 3;
    this.index = index;
    this.part("#caption").textContent = this.items[index].textContent;
    this.part("#legend").textContent = frame.legend;
    this.markCode(frame.code);

    // The number of steps tells how many flips or levels there are.
    this.scrubber.hidden = quizzing;
    this.scrubber.value = String(index + 1);
    const permalink = find(this.root, "#permalink", HTMLAnchorElement);
    permalink.href = this.link();
    permalink.textContent = `${index + 1} / ${hiding ? "?" : this.frames.length}`;
    this.part("#back").setAttribute("aria-disabled", String(index === 0));
    this.part("#next").setAttribute("aria-disabled", String(index === this.frames.length - 1));

    const quiz = this.question();
    this.quiz.clear();
    if (quiz) this.quiz.ask(this.data.questions[quiz[0]], quiz[1], quiz[2]);
    this.root.dispatchEvent(new Event("step"));
  }
}
