import { ask } from "./api.js";
import { draftsOf, dropDraft, dropOwnDraft, storeDraft } from "./drafts.js";
import { recall, remember } from "./storage.js";
import { afterPause } from "./ui.js";

const SAVE_AFTER_MS = 400;
const LOOK_EVERY_MS = 1500;

/**
 * @typedef {object} Listener
 * @property {(state: "saved" | "saving" | "unwritten") => void} onState
 * @property {(error: unknown) => void} onFailure
 * @property {(text: string) => void} onReplace The editor must show this, and what was said of earlier texts no longer holds.
 * @property {(what: "keptAs" | "draftKeptAs" | "deletedKeptAs" | "theirsKeptAs", copy: string) => void} onKept A text has been put aside.
 * @property {(conflict: Conflict) => Promise<"mine" | "theirs" | null>} onConflict
 */

/**
 * Keeps an editor's text and its file the same. What is typed goes into a draft at once, and stays
 * there until the file has it. A text that is replaced is first put aside in the folder.
 */
export class CodeFile {
  name = "";
  path = "";
  text = "";
  /** What the file had when it was last seen, or the starter if there is no file. */
  settled = "";
  version = "";
  /** The text was typed in this browser, and is not merely what the file had. */
  isOwn = false;
  /** The file has another editor's text, which Ctrl+Z or any other edit here could wipe out. */
  hasTheirs = false;
  isInDraft = true;
  /** @type {string | undefined} A text that is being saved. */
  onItsWay;
  /** The last request came back. */
  isHeard = true;
  /** The reader has put off a conflict, and is asked again only at a save that they ask for. */
  isPaused = false;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  saveSoon = afterPause(SAVE_AFTER_MS, () => this.catchUp());

  /**
   * @param {Choice} choice
   * @param {Listener} listener
   */
  constructor(choice, listener) {
    this.choice = choice;
    this.listener = listener;
  }

  /**
   * Reads the file, and takes up the latest draft that some tab has left.
   * @param {string} folder
   * @param {string} starter
   */
  async open(folder, starter) {
    const { file, text, version } = await ask("code", this.choice);
    Object.assign(this, { name: file, path: `${folder}/${file}`, version });
    this.text = this.settled = version ? text : starter;
    this.isOwn = version === recall(`typed ${this.path}`);
    const drafts = draftsOf(this.path);
    // One that was sent has most likely been saved, so a file that has moved on since is the newer.
    const latest = drafts[0]?.wasSent && drafts[0].base !== version ? undefined : drafts.shift();
    if (latest && latest.text !== this.text) {
      this.version = latest.base;
      this.hasTheirs = !this.isOwn;
      this.edit(latest.text);
    }
    if (latest && this.isInDraft) dropDraft(latest);
    for (const draft of drafts) {
      if (draft.text === text) this.isOwn = true;
      const copy = draft.text === text ? "" : await this.keep(draft.text).catch(() => null);
      if (copy) this.listener.onKept("draftKeptAs", copy);
      if (copy !== null) dropDraft(draft);
    }
    this.showState();
  }

  /** From now on it follows the file, and saves before the page goes. */
  watch() {
    const look = () => this.catchUp().then(() => setTimeout(look, LOOK_EVERY_MS));
    look();
    addEventListener("pagehide", () => {
      if (!this.isChanged()) return;
      this.send(this.text).catch(() => {});
      if (this.isHeard && !this.isPaused) storeDraft(this.path, this.text, this.version, true);
    });
    addEventListener("beforeunload", (event) => this.isChanged() && !this.isInDraft && event.preventDefault());
  }

  isChanged() {
    return this.text !== this.settled;
  }

  /** @param {string} text */
  edit(text) {
    if (text === this.text) return;
    this.text = text;
    this.isOwn = true;
    this.updateDraft();
    this.listener.onState("saving");
    this.saveSoon();
  }

  /** Resolves to whether the file now has the editor's text. */
  save() {
    return this.inTurn(async () => {
      if (!this.isChanged()) await this.read();
      return this.isChanged() || !this.version ? this.write() : true;
    });
  }

  /**
   * Puts the editor's text aside, and shows another.
   * @param {string} text
   */
  async replace(text) {
    const copy = text !== this.text && (this.version || this.isOwn) ? await this.keep(this.text) : "";
    this.listener.onReplace(text);
    if (copy) this.listener.onKept("keptAs", copy);
  }

  /**
   * @param {string} text
   * @returns {Promise<string>} The name of the copy.
   */
  async keep(text) {
    return (await ask("keep", { ...this.choice, text })).file;
  }

  catchUp() {
    return this.inTurn(async () => {
      if (this.isChanged()) return !this.isPaused && this.write();
      return document.hidden || this.read();
    });
  }

  /**
   * One request at a time, so that each knows the version that the last one left.
   * @param {() => Promise<boolean>} step
   */
  inTurn(step) {
    const done = this.queue.then(step).catch((error) => {
      this.isHeard = false;
      this.listener.onFailure(error);
      return false;
    });
    this.queue = done;
    return done;
  }

  /** @param {string} text */
  send(text) {
    return ask("save", { ...this.choice, text, base: this.version, onItsWay: this.onItsWay, keepsOld: this.hasTheirs });
  }

  /** @returns {Promise<boolean>} */
  async write() {
    const { text } = this;
    const sending = this.send(text);
    this.onItsWay = text;
    const { version, conflict, kept } = await sending;
    this.onItsWay = undefined;
    // A conflict puts both texts aside.
    this.hasTheirs = false;
    if (kept) this.listener.onKept("theirsKeptAs", kept);
    if (!conflict) {
      remember(`typed ${this.path}`, version);
      this.settle(text, version);
      return true;
    }
    const winner = await this.listener.onConflict(conflict);
    this.isPaused = winner === null;
    if (this.isPaused) return false;
    // More may have been typed while the request was on its way.
    if (winner === "theirs") this.takeUp(conflict.text, this.text === text ? conflict.mine : await this.keep(this.text));
    this.settle(conflict.text, version);
    return winner === "theirs" || this.write();
  }

  async read() {
    const { text, version } = await ask("code", this.choice);
    const isNews = version !== this.version && text !== this.text;
    // A file that has been deleted is left so, and the next edit makes it again.
    const copy = isNews && this.isOwn ? await this.keep(this.text) : "";
    if (this.isChanged()) return true;
    if (isNews && version) {
      this.takeUp(text, copy);
      this.hasTheirs = true;
    } else if (copy) {
      this.listener.onKept("deletedKeptAs", copy);
    }
    this.settle(this.text, version);
    return true;
  }

  /**
   * @param {string} text
   * @param {string} copy That of the text that it replaces, if there is one.
   */
  takeUp(text, copy) {
    this.text = text;
    this.isOwn = false;
    this.listener.onReplace(text);
    if (copy) this.listener.onKept("keptAs", copy);
  }

  /**
   * @param {string} text
   * @param {string} version
   */
  settle(text, version) {
    this.settled = text;
    this.version = version;
    this.isPaused = false;
    this.isHeard = true;
    this.updateDraft();
    this.showState();
  }

  updateDraft() {
    if (this.isChanged()) this.isInDraft = storeDraft(this.path, this.text, this.version);
    else dropOwnDraft(this.path);
  }

  showState() {
    this.listener.onState(this.isChanged() ? "saving" : this.version ? "saved" : "unwritten");
  }
}
