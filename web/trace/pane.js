import { find, html } from "../dom.js";
import { drawBoard } from "./board.js";
import { countUpTo } from "./search.js";
import { parseValue, told } from "./value.js";
import { fillIn } from "./words.js";

const MOST_PRINTS = 200;
const MOST_CRUMBS = 4;

/**
 * Scrolls the box, and not the page, until the element is in it.
 * @param {Element} box
 * @param {Element | null} element
 */
function bringIntoView(box, element) {
  if (!element) return;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 3;
  if (inner.width < outer.width && (inner.left < outer.left || inner.right > outer.right)) {
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}

/** One program on the page: its source, what it has printed, and its variables. */
export class Pane {
  index = 0;

  /**
   * @param {Element} root
   * @param {import("./run.js").Run} run
   */
  constructor(root, run) {
    this.run = run;
    this.source = find(root, ".source", HTMLElement);
    this.printed = find(root, ".printed pre", HTMLElement);
    this.where = find(root, ".where", HTMLElement);
    this.board = find(root, ".variables", HTMLElement);
    this.lines = run.lines.map((line, i) => html("div", { "data-line": i + 1, style: `--indent: ${Math.min(line.search(/\S|$/), 24)}` }, line || " "));
    for (const line of this.lines) this.source.append(line);
  }

  /**
   * @param {TraceStep} step
   * @param {Words} words
   */
  describe({ sort, line, node, result, skipped }, words) {
    const crumbs = [];
    for (let call = node; call.parent && crumbs.length <= MOST_CRUMBS; call = call.parent) {
      if (call.name !== "<module>") crumbs.unshift(crumbs.length < MOST_CRUMBS ? `${call.name}(${call.label})` : "…");
    }
    const event = sort === "G" ? fillIn(words.gap, skipped) : result ? fillIn(words.returns, told(parseValue(result))) : "";
    const called = sort === "C" && node.name !== "<module>" ? fillIn(words.called, node.name) : "";
    const parts = [html("b", {}, fillIn(words.line, String(line))), html("code", {}, crumbs.join(" › "))];
    this.where.replaceChildren(...parts, ...(event || called ? [html("mark", {}, event || called)] : []));
  }

  /** @param {number} index */
  showPrinted(index) {
    const { printing, steps } = this.run;
    const count = countUpTo(printing.length, (i) => printing[i] <= index);
    const pieces = printing.slice(Math.max(0, count - MOST_PRINTS), count);
    const latest = pieces.at(-1) === index ? [html("mark", {}, steps[pieces.pop() ?? 0].printed)] : [];
    const earlier = pieces.map((i) => steps[i].printed).join("").slice(-4000);
    this.printed.replaceChildren(count > MOST_PRINTS ? "…" : "", earlier, ...latest);
    this.printed.scrollTop = this.printed.scrollHeight;
  }

  /**
   * @param {number} index
   * @param {import("./board.js").View} view
   */
  show(index, view) {
    const step = this.run.steps[(this.index = index)];
    const focused = this.board.contains(document.activeElement) ? document.activeElement : null;
    const [name, act] = [focused?.closest("[data-name]")?.getAttribute("data-name"), focused?.getAttribute("data-act")];
    this.board.replaceChildren(...drawBoard(this.run, index, view));
    for (const button of focused ? this.board.querySelectorAll("button") : []) {
      if (button.dataset.act === act && button.closest("[data-name]")?.getAttribute("data-name") === name) button.focus({ preventScroll: true });
    }
    this.describe(step, view.words);
    this.source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.lines[step.line - 1]?.setAttribute("aria-current", "step");
    this.showPrinted(index);
    bringIntoView(this.source, this.lines[step.line - 1]);
    for (const picture of this.board.querySelectorAll(".picture")) {
      bringIntoView(picture, picture.querySelector(".current, .is-current, .changed, .looked"));
      // The keyboard must be able to scroll it.
      if (picture.scrollWidth > picture.clientWidth || picture.scrollHeight > picture.clientHeight) picture.setAttribute("tabindex", "0");
    }
  }
}
