// CodeMirror, as the workbench uses it.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { countColumn, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { find } from "../dom.js";
import { carrier, changesBetween } from "./carry.js";
import { completionFor } from "./completion.js";
import { EDITOR_PHRASES } from "./texts.js";
import { locale } from "./words.js";

const INDENT = 4;
const GRAMMARS = new Map([["c", cpp], ["cpp", cpp], ["java", java], ["js", javascript], ["py", python]]);

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();

// The marks follow their lines as the text changes.
const suspects = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const places = effects.find((effect) => effect.is(markLines))?.value;
    if (!places) return marks.map(changes);
    const mark = (/** @type {number} */ place, /** @type {number} */ rank) =>
      Decoration.line({ class: rank === 0 ? "suspect first" : "suspect" }).range(newDoc.lineAt(place).from);
    return Decoration.set(places.map(mark), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * After the start of a line's text, Tab adds spaces there. Anywhere else it indents.
 * @param {EditorView} view
 */
function pressTab(view) {
  const { empty, head } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
  if (!empty || !before.trim()) return indentMore(view);
  view.dispatch(view.state.replaceSelection(" ".repeat(INDENT - (countColumn(before, INDENT) % INDENT))), { scrollIntoView: true, userEvent: "input" });
  return true;
}

export class Editor {
  /**
   * @param {{text: string, extension: string, label: string, onChange: (text: string) => void}} options
   */
  constructor({ text, extension, label, onChange }) {
    this.view = new EditorView({
      doc: text,
      extensions: [
        EditorView.cspNonce.of(find(document, "[name=style-nonce]", HTMLMetaElement).content),
        EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && onChange(this.text())),
        // Ctrl+Enter belongs to the page.
        keymap.of([...closeBracketsKeymap, ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...searchKeymap]),
        keymap.of([{ key: "Tab", run: pressTab, shift: indentLess }]),
        [search({ top: true }), completionFor(extension), EditorState.phrases.of(locale() === "ko" ? EDITOR_PHRASES : {})],
        [lineNumbers(), highlightActiveLine(), highlightSpecialChars(), history(), suspects],
        [indentUnit.of(" ".repeat(INDENT)), indentOnInput(), bracketMatching(), closeBrackets()],
        [GRAMMARS.get(extension)?.() ?? [], syntaxHighlighting(classHighlighter)],
      ],
    });
    this.element = this.view.dom;
  }

  text() {
    return this.view.state.doc.toString();
  }

  /**
   * Changes only the part that differs, as one step that can be undone.
   * @param {string} text
   */
  replace(text) {
    if (text !== this.text()) this.view.dispatch({ changes: changesBetween(this.text(), text), annotations: isolateHistory.of("full") });
  }

  openSearch() {
    openSearchPanel(this.view);
  }

  /**
   * Marks a result's lines and errors in place of any others, wherever they have moved since.
   * @param {Pick<Result, "text" | "lines" | "errors">} [result]
   */
  mark({ text, lines, errors } = { text: this.text(), lines: [], errors: [] }) {
    const { state } = this.view;
    const carry = carrier(text, this.text());
    const places = lines.map((line) => carry({ line }).from);
    const underlines = errors.flatMap((error) => {
      const { from, to, isIntact } = carry(error);
      // Some compilers point at only the first letter of a name.
      const word = to === from + 1 ? state.wordAt(from) : null;
      return isIntact ? [{ from, to: Math.max(to, word?.to ?? 0), message: error.message, severity: /** @type {const} */ ("error") }] : [];
    });
    this.view.dispatch(setDiagnostics(state, underlines), { effects: markLines.of(places) });
    // Only the editor scrolls. On a narrow screen, the page must stay at the result.
    const first = places[0] ?? underlines[0]?.from;
    if (first === undefined) return;
    const { scrollDOM } = this.view;
    const { top, bottom } = this.view.lineBlockAt(first);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight - 20) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }

  /**
   * Puts the cursor on a line of an earlier text.
   * @param {string} text
   * @param {{line: number, column?: number}} place
   */
  goTo(text, place) {
    const anchor = carrier(text, this.text())(place).from;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }
}
