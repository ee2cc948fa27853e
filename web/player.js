import { framesOf } from "./changes.js";
import { setUpCode } from "./code.js";
import { find, html } from "./dom.js";
import { showFigures } from "./figures.js";
import { Quiz } from "./quiz.js";
import { Stepper } from "./stepper.js";

const STEP_MS = 2400;
const MOTION_MS = 700;

/** Plays an explanation, with its figures, its code and its quiz. */
export class Player extends Stepper {
  /** @type {Figure[]} */
  figures = [];

  /**
   * @param {HTMLElement} root Holds the markup of src/views/page/explanation.cpp.
   * @param {HTMLElement | Document} keys Where the arrow keys are heard.
   */
  constructor(root, keys = root) {
    super(root, keys, "", STEP_MS);
    this.stage = find(root, "#player", HTMLElement);
    /** @type {StepData} */
    this.data = JSON.parse(find(root, "#player script", HTMLScriptElement).text);
    this.frames = framesOf(this.data.changes);
    this.list = find(root, "#step-list", HTMLOListElement);
    this.items = [...this.list.querySelectorAll("li")];
    this.quizMode = find(root, "#quiz-mode", HTMLInputElement);
    this.quiz = new Quiz(this.part("#quiz"), () => this.jump(this.index + 1));
    this.markCode = setUpCode(root);

    this.items.forEach((item, i) => {
      // A link to a step now leads to the player and not to the list.
      item.replaceChildren(html("a", { href: `#step-${i + 1}`, tabindex: -1 }, item.textContent ?? ""));
      item.removeAttribute("id");
      this.on(item, "click", (event) => {
        event.preventDefault();
        this.jump(i);
        this.stage.scrollIntoView({ block: "nearest" });
      });
    });
    this.on(this.quizMode, "change", () => this.jump(this.index));
    this.show(0);
  }

  link() {
    return this.quizMode.checked ? `#quiz-${this.index + 1}` : super.link();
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

  waits() {
    return Boolean(this.question());
  }

  /** The number of steps tells how many flips or levels there are. */
  total() {
    return this.root.classList.contains("quizzing") ? "?" : super.total();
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
    this.scrubber.hidden = quizzing;

    const quiz = this.question();
    this.quiz.clear();
    if (quiz) this.quiz.ask(this.data.questions[quiz[0]], quiz[1], quiz[2]);
    super.show(index);
  }
}
