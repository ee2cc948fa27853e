import { framesOf } from "./changes.js";
import { setUpCode } from "./code.js";
import { find, html } from "./dom.js";
import { showFigures } from "./figures.js";
import { ask } from "./quiz.js";

const STEP_MS = 2400;
const MOTION_MS = 700;

/** Shows one step at a time, and moves between steps. */
export class Player {
  /** @type {StepData} */
  data = JSON.parse(find("#player script", HTMLScriptElement).text);
  frames = framesOf(this.data.changes);
  list = find("#step-list", HTMLOListElement);
  items = [...this.list.querySelectorAll("li")];
  playButton = find("#play", HTMLButtonElement);
  scrubber = find("#scrubber", HTMLInputElement);
  speed = find("#speed", HTMLSelectElement);
  quizMode = find("#quiz-mode", HTMLInputElement);
  markCode = setUpCode();
  index = 0;
  /** @type {number | undefined} */
  timer = undefined;

  constructor() {
    // A link to a step now leads to the player and not to the list.
    for (const item of this.items) {
      item.replaceChildren(html("a", { href: `#${item.id}`, tabindex: -1 }, item.textContent ?? ""));
      item.removeAttribute("id");
    }
    find("#back", HTMLButtonElement).addEventListener("click", () => this.jump(this.index - 1));
    find("#next", HTMLButtonElement).addEventListener("click", () => this.jump(this.index + 1));
    this.playButton.addEventListener("click", () => (this.timer === undefined ? this.play() : this.pause()));
    this.scrubber.addEventListener("input", () => this.jump(this.scrubber.valueAsNumber - 1));
    this.quizMode.addEventListener("change", () => {
      document.body.classList.toggle("quizzing", this.quizMode.checked);
      this.jump(this.index);
    });
    document.addEventListener("keydown", (event) => this.onKey(event));
    window.addEventListener("hashchange", () => this.followLink());
    if (!this.followLink()) this.show(0);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target instanceof Element && event.target.matches("select, pre, [type=range]");
    if (!move || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.jump(this.index + move);
  }

  /** @returns {boolean} Whether the address names a step. */
  followLink() {
    const number = /^#step-(\d+)$/.exec(location.hash)?.[1];
    if (!number) return false;
    this.jump(Number(number) - 1);
    find("#player", HTMLElement).scrollIntoView({ block: "nearest" });
    return true;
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
    showFigures(find("#figures", HTMLElement), frame.figures, this.frames[this.index].figures, motion);

    this.items[this.index].removeAttribute("aria-current");
    this.items[index].setAttribute("aria-current", "step");
    this.list.scrollTop = this.items[index].offsetTop - this.list.clientHeight / 3;
    this.index = index;
    find("#caption", HTMLElement).textContent = this.items[index].textContent;
    find("#legend", HTMLElement).textContent = frame.legend;
    this.markCode(frame.code);

    this.scrubber.value = String(index + 1);
    const permalink = find("#permalink", HTMLAnchorElement);
    permalink.href = `#step-${index + 1}`;
    permalink.textContent = `${index + 1} / ${this.frames.length}`;
    if (location.hash.startsWith("#step-") || index > 0) history.replaceState(null, "", permalink.hash);
    find("#back", HTMLElement).setAttribute("aria-disabled", String(index === 0));
    find("#next", HTMLElement).setAttribute("aria-disabled", String(index === this.frames.length - 1));

    const place = find("#quiz", HTMLElement);
    const quiz = this.question();
    place.replaceChildren();
    if (quiz) ask(place, this.data.questions[quiz[0]], quiz[1], quiz[2], () => this.jump(index + 1));
  }
}
