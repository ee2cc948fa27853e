import { find } from "./dom.js";

/** @type {Set<Stepper>} */
const players = new Set();

/** @param {Stepper} player */
function heightInView({ stage }) {
  const { top, bottom } = stage.getBoundingClientRect();
  return stage.closest("details:not([open])") ? 0 : Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
}

/**
 * What every player has: the controls of src/views/page/player_controls.cpp, the arrow keys, and a place
 * among its steps. It touches nothing outside the element that it is mounted on, and tells of each
 * move with a "step" event there.
 */
export class Stepper {
  index = 0;
  /** @type {number | undefined} */
  timer = undefined;
  mounted = new AbortController();

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement | Document} keys Where the keys are heard.
   * @param {string} prefix That of the controls' ids.
   * @param {number} stepMs How long a step stays while it plays.
   */
  constructor(root, keys, prefix, stepMs) {
    this.root = root;
    this.stage = root;
    this.keys = keys;
    this.stepMs = stepMs;
    players.add(this);
    this.back = this.part(`#${prefix}back`);
    this.next = this.part(`#${prefix}next`);
    this.playButton = this.part(`#${prefix}play`);
    this.permalink = find(root, `#${prefix}permalink`, HTMLAnchorElement);
    this.scrubber = find(root, `#${prefix}scrubber`, HTMLInputElement);
    this.speed = find(root, `#${prefix}speed`, HTMLSelectElement);
    this.count = Number(this.scrubber.max);
    this.on(this.back, "click", () => this.jump(this.index - 1));
    this.on(this.next, "click", () => this.jump(this.index + 1));
    this.on(this.playButton, "click", () => (this.timer === undefined ? this.play() : this.pause()));
    this.on(this.scrubber, "input", () => this.jump(this.scrubber.valueAsNumber - 1));
    this.on(keys, "keydown", (/** @type {KeyboardEvent} */ event) => {
      const taken = event.target instanceof Element && event.target.matches("select, pre, [type=range], [type=number]");
      if (taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.hearsKeys() && this.onKey(event)) event.preventDefault();
    });
  }

  /**
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => void} action
   */
  on(target, type, action) {
    target.addEventListener(type, action, { signal: this.mounted.signal });
  }

  /** Of several players on one page, the keys work the one that has the focus in sight, or else the one most in sight. */
  hearsKeys() {
    const rivals = [...players].filter(({ keys }) => keys === this.keys);
    const inSight = rivals.filter((player) => heightInView(player) > 0).sort((a, b) => heightInView(b) - heightInView(a));
    return rivals.length === 1 || this === (inSight.find(({ root }) => root.contains(document.activeElement)) ?? inSight[0]);
  }

  unmount() {
    players.delete(this);
    this.pause();
    this.mounted.abort();
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /**
   * Returns whether the key means anything.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (move) this.jump(this.index + move);
    return move !== undefined;
  }

  /** @param {number} index */
  jump(index) {
    this.pause();
    this.show(Math.max(0, Math.min(index, this.count - 1)));
  }

  play() {
    this.playButton.textContent = this.playButton.dataset.pause ?? "";
    const last = this.count - 1;
    const advance = () => {
      this.timer = window.setTimeout(advance, this.stepMs / Number(this.speed.value));
      this.show(this.index === last ? 0 : this.index + 1);
      if (this.index === last || this.waits()) this.pause();
    };
    advance();
  }

  pause() {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    this.playButton.textContent = this.playButton.dataset.play ?? "";
  }

  /** Whether playing should pause at this step. */
  waits() {
    return false;
  }

  /** The part of an address that leads to what is shown now. */
  link() {
    return `#step-${this.index + 1}`;
  }

  /** How many steps the reader is told that there are. */
  total() {
    return String(this.count);
  }

  /**
   * A player draws the step first, and then calls this.
   * @param {number} index
   */
  show(index) {
    this.index = index;
    this.scrubber.value = String(index + 1);
    this.permalink.href = this.link();
    this.permalink.textContent = `${index + 1} / ${this.total()}`;
    this.back.setAttribute("aria-disabled", String(index === 0));
    this.next.setAttribute("aria-disabled", String(index === this.count - 1));
    this.root.dispatchEvent(new Event("step"));
  }
}
