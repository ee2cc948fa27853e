import { find } from "../dom.js";
import { Stepper } from "../stepper.js";
import { nextChange, nextRunOf, nextTurn, stepOut, stepOver, turnsAt } from "./jumps.js";
import { Pane } from "./pane.js";
import { Run } from "./run.js";
import { fillIn } from "./words.js";

const STEP_MS = 700;
const MOTION_MS = 450;

/** Plays a trace, beside that of the mended program if there is one. */
class Viewer extends Stepper {
  /** @type {Set<string>} */
  pinned = new Set();
  /** @type {Set<string>} */
  hidden = new Set();

  /**
   * @param {HTMLElement} root Holds the markup of src/views/page/trace.cpp.
   * @param {HTMLElement | Document} keys
   * @param {SentTracing} data
   */
  constructor(root, keys, { runs, firstWrong, departure, crash, parting, beside }) {
    super(root, keys, "trace-", STEP_MS);
    /** @type {Words} */
    this.words = JSON.parse(root.dataset.words ?? "");
    this.beside = beside;
    this.panes = [...root.querySelectorAll(".run")].map((element, i) => new Pane(element, new Run(runs[i])));
    this.run = this.panes[0].run;
    this.turns = [...root.querySelectorAll(".turn")].map((label) => ({ label, input: find(label, "input", HTMLInputElement) }));
    /** @type {Record<string, (run: Run, from: number, direction: number) => number | null | undefined>} */
    this.jumps = { over: stepOver, out: stepOut, turn: nextTurn, wrong: () => firstWrong, departure: () => departure, crash: () => crash, parting: () => parting };
    this.on(root, "click", (event) => this.onClick(event));
    this.turns.forEach(({ input }, i) =>
      this.on(input, "change", () => {
        const turns = this.loopsAt(this.index)[i]?.loop.turns ?? [];
        this.jumpOrSay(turns[Math.max(1, Math.min(Math.round(input.valueAsNumber), turns.length)) - 1]);
      }),
    );
    this.show(parting ?? departure ?? crash ?? 0);
    root.classList.add("ready");
  }

  link() {
    return `#trace-${this.index + 1}`;
  }

  /**
   * Goes where a result of `link` leads. Returns false for any other text.
   * @param {string} link
   */
  follow(link) {
    const [, number] = /^#trace-(\d+)$/.exec(link) ?? [];
    if (number) this.jump(Number(number) - 1);
    return Boolean(number);
  }

  /**
   * Those whose turns can be chosen by number, from the outside in.
   * @param {number} index
   */
  loopsAt(index) {
    return turnsAt(this.run, index, this.turns.length).filter(({ loop }) => loop.isCounted).reverse();
  }

  /** @param {number | null | undefined} index */
  jumpOrSay(index) {
    this.jump(index ?? this.index);
    if (typeof index !== "number") this.panes[0].where.append(this.words.noChange);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    // By the key's place, so that it works while Hangul is being typed too.
    const letter = /^Key(.)$/.exec(event.code)?.[1];
    const jump = this.root.querySelector(`[aria-keyshortcuts="${letter}"]`)?.getAttribute("data-jump");
    if (jump) this.jumpOrSay(this.jumps[jump](this.run, this.index, event.shiftKey ? -1 : 1));
    return Boolean(jump) || super.onKey(event);
  }

  /** @param {MouseEvent} event */
  onClick({ target, shiftKey }) {
    if (!(target instanceof Element)) return;
    /** @param {string} name */
    const near = (name) => target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
    const [jump, move, act, name, base, path, line, step] = ["jump", "move", "act", "name", "base", "path", "line", "step"].map(near);
    const direction = shiftKey ? -1 : 1;
    const pane = this.panes[[...this.root.querySelectorAll(".run")].findIndex((run) => run.contains(target))];
    if (act === "pin" || act === "hide") {
      const names = act === "pin" ? this.pinned : this.hidden;
      if (!names.delete(name)) names.add(name);
      this.show(this.index);
    } else if (jump) {
      this.jumpOrSay(this.jumps[jump](this.run, this.index, direction));
    } else if (move) {
      this.moveIn(pane, pane.run.steps[pane.index + Number(move)] && pane.index + Number(move));
    } else if (act === "change" || path) {
      const place = [base, path].filter(Boolean).flatMap((part) => part.split(",").map(Number));
      this.moveIn(pane, nextChange(pane.run, pane.index, direction, name.split(".")[0], place));
    } else if ((line || step) && (shiftKey || !getSelection()?.toString())) {
      this.moveIn(pane, step ? Number(step) : nextRunOf(pane.run, pane.index, direction, Number(line)));
    }
  }

  /**
   * The mended run can move by itself, until the learner's moves again.
   * @param {Pane} pane
   * @param {number | undefined} index
   */
  moveIn(pane, index) {
    if (pane === this.panes[0]) return this.jumpOrSay(index);
    this.pause();
    pane.show(index ?? pane.index, this.viewWith(0));
    if (index === undefined) pane.where.append(this.words.noChange);
  }

  /** @param {number} duration */
  viewWith(duration) {
    return { pinned: this.pinned, hidden: this.hidden, words: this.words, motion: { duration, forward: true } };
  }

  /** @param {number} index */
  show(index) {
    const moves = index === this.index + 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const view = this.viewWith(moves ? MOTION_MS / Number(this.speed.value) : 0);
    const loops = this.loopsAt(index);
    this.turns.forEach(({ label, input }, i) => {
      label.toggleAttribute("hidden", !loops[i]);
      if (!loops[i]) return;
      const { turns, isWhole } = loops[i].loop;
      input.value = String(loops[i].turn + 1);
      find(label, "span", HTMLElement).textContent = fillIn(isWhole ? this.words.turnOf : this.words.turnOfMore, turns.length, String(this.run.steps[turns[0]].line));
    });
    // Last, because each has the browser lay the page out.
    this.panes.forEach((pane, i) => pane.show(i === 0 ? index : this.beside[index], view));
    super.show(index);
  }
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement | Document} keys Where the keys are heard.
 */
export async function openViewer(root, keys) {
  const packed = atob(find(root, "script", HTMLScriptElement).text);
  const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Viewer(root, keys, await new Response(text).json());
}
