// The calls of a traced program. The code that src/languages/javascript/recording.cpp adds uses this.

const { Speller, isShown } = require("./puri_spelling.cjs");
const steps = require("./puri_steps.cjs");
const { Variable } = require("./puri_variables.cjs");

/** @type {Frame[]} */
const calls = [];
/** @type {Frame | undefined} That of the file's own lines, whose variables are the globals. */
let script;
/** puri knows the bottom `known` calls, and believes in `sent`. */
let [known, sent] = [0, 0];
/** The line of the step that is open, or 0. A loop's first turn joins the step that came to it. */
let openLine = 0;
let hasTurned = false;

/** @param {boolean} isAfterGap Then it looks at all the variables of all calls. */
function gather(isAfterGap = false) {
  if (!steps.isRecording) return;
  if (known < sent) steps.add(`D ${known} ${calls[known - 1]?.line ?? 0}`);
  for (const { line, name } of calls.slice(known)) steps.add(`${isAfterGap ? "f" : "F"} ${line} ${name}`);
  known = sent = calls.length;
  if (calls.length === 0) return;
  const writes = isAfterGap ? undefined : calls[known - 1].writes;
  for (let depth = isAfterGap ? 1 : known; depth <= known; depth++) {
    if (calls[depth - 1] !== script) calls[depth - 1].sendChanges(depth, writes);
  }
  script?.sendChanges(0, writes);
  steps.notePrinted();
}

/**
 * @param {number} line
 * @param {boolean} mayBeSample
 */
function count(line, mayBeSample) {
  if (steps.take(line, mayBeSample, calls.length)) gather(true);
}

class Frame {
  /** @type {InstanceType<typeof Variable>[]} */
  variables = [];
  /** @type {number[]} For each slot, the cell that puri believes it to have. */
  shown = [];
  droppedFrom = Infinity;
  /** @type {import("./puri_variables.cjs").Writes} */
  writes = { names: "", parts: new Map() };
  /** Its place among the calls, or -1 while it is over or awaits something. */
  place = -1;

  /**
   * @param {string} name
   * @param {number} line
   */
  constructor(name, line) {
    this.name = name;
    this.line = line;
    script ??= this;
    this.comeToTop();
  }

  /** An async function lets its caller go on, and comes back later. */
  comeToTop() {
    if (this.place >= 0 && this.place === calls.length - 1) return;
    gather();
    openLine = 0;
    if (this.place >= 0) return Frame.popTo(this.place + 1);
    count(this.line, true);
    this.place = calls.push(this) - 1;
    if (this !== script) for (const variable of this.variables) variable.users++;
  }

  /** @param {number} length */
  static popTo(length) {
    for (const frame of calls.splice(length)) {
      frame.place = -1;
      if (frame === script) continue;
      frame.variables.forEach(Frame.letGo);
      frame.shown = [];
    }
    known = Math.min(known, length);
  }

  /** @param {{ users: number, release(): void }} variable */
  static letGo(variable) {
    if (--variable.users === 0) variable.release();
  }

  leave() {
    if (this.place < 0) return;
    gather();
    Frame.popTo(this.place);
    openLine = 0;
    // The program's last lines may run in a handler of `exit`, after the recorder's own.
    if (calls.length === 0 && steps.events !== "") steps.send();
  }

  /**
   * @param {number} slot
   * @param {number} site
   * @param {string} name
   * @param {() => unknown} read
   */
  declare(slot, site, name, read) {
    // Each turn of a loop has a new counter, which is the same one to a reader.
    if (this.variables[slot]?.site === site) this.variables[slot].read = read;
    else this.put(slot, new Variable(site, name, read));
  }

  /**
   * The same for a variable of a function that this one is written in.
   * @param {number} slot
   * @param {number} site
   * @param {string} name
   * @param {() => unknown} read
   */
  capture(slot, site, name, read) {
    // A recursive call finds it in its caller, and a callback a call or two further out.
    for (let place = this.place - 1; place >= 0 && place >= this.place - 4; place--) {
      const outer = calls[place].variables.find((variable) => variable.site === site);
      if (outer !== undefined) return this.put(slot, outer);
    }
    this.declare(slot, site, name, read);
  }

  /**
   * @param {number} slot
   * @param {InstanceType<typeof Variable>} variable
   */
  put(slot, variable) {
    this.drop(slot);
    // A `case` that was jumped over leaves its slots empty.
    while (this.variables.length < slot) this.put(this.variables.length, new Variable(-1, "", () => Symbol));
    variable.users++;
    this.variables.push(variable);
  }

  /** @param {number} live */
  drop(live) {
    if (this.variables.length <= live) return;
    this.variables.splice(live).forEach(Frame.letGo);
    this.shown.length = Math.min(this.shown.length, live);
    this.droppedFrom = Math.min(this.droppedFrom, live);
  }

  /**
   * @param {number} depth
   * @param {import("./puri_variables.cjs").Writes | undefined} writes
   */
  sendChanges(depth, writes) {
    if (this.droppedFrom < Infinity) steps.add(`U ${depth} ${this.droppedFrom}`);
    this.droppedFrom = Infinity;
    this.variables.forEach((variable, slot) => {
      variable.sendChanges(writes);
      const cell = variable.cell?.number ?? 0;
      if (cell !== (this.shown[slot] ?? 0)) steps.add(`V ${depth} ${slot} ${cell} ${variable.name}`);
      this.shown[slot] = cell;
    });
  }

  /**
   * @param {number} line
   * @param {number} live How many variables are in scope.
   * @param {string} names Those that the line may change.
   * @param {boolean} isNew
   * @param {boolean} isTurn
   */
  step(line, live, names, isNew, isTurn) {
    this.comeToTop();
    gather();
    this.drop(live);
    if (isNew || line !== openLine) {
      count(line, isTurn);
      if (steps.isRecording) steps.add(`L ${line}`);
      hasTurned = false;
    }
    hasTurned ||= isTurn;
    openLine = this.line = line;
    this.writes.names = names;
    if (this.writes.parts.size > 0) this.writes.parts.clear();
    return true;
  }

  /** @type {(line: number, live: number, names: string) => boolean} */
  at(line, live, names) {
    return this.step(line, live, names, false, false);
  }

  /** @type {(line: number, live: number, names: string) => boolean} */
  again(line, live, names) {
    return this.step(line, live, names, true, true);
  }

  /** @type {(line: number, live: number, names: string) => boolean} */
  turn(line, live, names) {
    return this.step(line, live, names, hasTurned, true);
  }

  /** @type {(site: number, name: string, level: number, index: unknown) => unknown} */
  index(site, name, level, index) {
    if (!steps.isRecording) return index;
    const indexes = this.writes.parts.get(site)?.indexes ?? [];
    this.writes.parts.set(site, { name, indexes: [...indexes.slice(0, level), index] });
    return index;
  }

  /** @param {unknown} value */
  result(value) {
    if (!steps.isRecording || value === undefined || !isShown(value)) return;
    this.comeToTop();
    gather();
    steps.add(`R ${new Speller().spell(value)}`);
  }
}

process.on("exit", () => {
  gather();
  steps.send();
});

module.exports = Frame;
