// Runs edited copies of a program on many cases, all in one process. The files `program` and
// `variants` have the source and each variant's splices, and `probed` is the source with a report
// of each line that runs. src/repair/mutant_runner.cpp writes the requests, and reads the replies.

const fs = require("node:fs");
const { format } = require("node:util");
const vm = require("node:vm");

/**
 * @typedef {object} Attempt
 * @property {Function} program
 * @property {Buffer} input
 * @property {number} mostLetters
 * @property {string} output
 * @property {number[]} runs By the line.
 * @property {number[]} distances
 * @property {unknown} status It is set once the program has exited.
 */

/**
 * Stands in for as much of node as solutions commonly use, and runs the program. Events come at
 * once, so that the time limit covers their handlers. This is compiled within the program's
 * context, and can use no other name of this file.
 * @param {Attempt} attempt
 * @param {typeof format} asText
 * @param {(globals: object) => void} setGlobals
 */
function runWithinContext(attempt, asText, setGlobals) {
  /** @param {unknown} text */
  function write(text) {
    if (attempt.status === undefined) attempt.output += text;
    if (attempt.output.length >= attempt.mostLetters) throw new RangeError("too much output");
    return true;
  }
  /** @param {unknown} status */
  function exit(status = 0) {
    attempt.status ??= status;
    throw new Error("the program has exited");
  }
  function emitter() {
    /** @type {[string, Function][]} */
    const handlers = [];
    const self = {
      on: (/** @type {string} */ name, /** @type {Function} */ handler) => (handlers.push([name, handler]), self),
      emit: (/** @type {string} */ name, /** @type {unknown} */ value = undefined) =>
        handlers.forEach(([wanted, handler]) => wanted === name && handler(value)),
    };
    return self;
  }
  const text = attempt.input.toString();
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const stdin = Object.assign(emitter(), { fd: 0, setEncoding: () => stdin, resume: () => stdin });
  let isClosed = false;
  const reader = Object.assign(emitter(), {
    close() {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  const process = { stdin, stdout: { write }, stderr: { write() {} }, platform: "linux", exit, on: stdin.on };
  const console = { log: (/** @type {unknown[]} */ ...values) => void write(`${asText(...values)}\n`), error() {} };
  const readFileSync = (/** @type {unknown} */ _path, /** @type {unknown} */ encoding) =>
    encoding ? text : attempt.input;
  const modules = { fs: { readFileSync }, readline: { createInterface: () => reader }, process, console };
  const requireModule = (/** @type {string} */ name) => Reflect.get(modules, name.replace(/^node:/, ""));
  const { runs, distances } = attempt;
  const puriReach = (/** @type {number} */ line) => (runs[line] = (runs[line] ?? 0) + 1);
  /**
   * @param {number} line
   * @param {unknown} left
   * @param {unknown} right
   */
  function puriNear(line, left, right) {
    if (typeof left !== "number" || typeof right !== "number") return true;
    const digits = left === right ? 0 : 32 - Math.clz32(Math.ceil(Math.min(Math.abs(left - right), 1 << 14)) | 1);
    distances[line] |= 1 << (2 * digits + Number(left < right));
    return true;
  }
  setGlobals({ console, process, puriReach, puriNear });

  attempt.program.call({}, requireModule, {}, {});
  stdin.emit("data", text);
  for (const line of lines) reader.emit("line", line);
  reader.close();
  for (const ending of ["end", "exit"]) stdin.emit(ending);
}

const context = vm.createContext({ Buffer, puri: { format } }, { microtaskMode: "afterEvaluate" });
// A context looks its globals up slowly, unless they are also variables of a script.
vm.runInContext(
  `const { Array, BigInt, Map, Math, Number, Object, Set, String, parseFloat, parseInt } = globalThis;
  let console, process, puriReach, puriNear;
  puri.run = () => (${runWithinContext})(puri.attempt, puri.format, (all) => ({ console, process, puriReach, puriNear } = all));`,
  context,
);
const ownGlobals = Object.keys(context);
const start = new vm.Script("puri.run()");

/** @type {[number, number, string][][]} */
const variants = JSON.parse(fs.readFileSync("variants", "utf8"));
/** @type {Map<string, Buffer>} */
const files = new Map();

/** @param {string} name */
function load(name) {
  const bytes = files.get(name) ?? fs.readFileSync(name);
  files.set(name, bytes);
  return bytes;
}

/** @param {number} variant */
function sourceOf(variant) {
  const source = load("program");
  let edited = "";
  let done = 0;
  for (const [begin, end, text] of variants[variant].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    edited += source.toString("utf8", done, begin) + text;
    done = end;
  }
  return edited + source.toString("utf8", done);
}

/** @type {{ source: string, program: Function } | undefined} */
let last;

/**
 * A program's variables are all within its function, so that can be called again, and is then warm.
 * @param {string} source
 */
function compiled(source) {
  if (last?.source !== source)
    last = { source, program: vm.compileFunction(source, ["require", "module", "exports"], { parsingContext: context }) };
  return last.program;
}

function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/**
 * @param {string} source
 * @param {Buffer} input
 * @param {number} mostUs
 * @param {number} mostLetters
 * @param {number} patience The timer goes by the wall clock, so it allows this many times as long.
 * @returns {{ endedWell: boolean, us: number, output: string, counts: string[] }}
 */
function run(source, input, mostUs, mostLetters, patience = 1.25) {
  /** @type {Attempt} */
  const attempt = { program: String, input, mostLetters, output: "", runs: [], distances: [], status: undefined };
  let started = cpuMicroseconds();
  let isLate = false;
  try {
    attempt.program = compiled(source);
    context.puri.attempt = attempt;
    started = cpuMicroseconds();
    start.runInContext(context, { timeout: Math.ceil((patience * mostUs) / 1000) });
    attempt.status ??= 0;
  } catch (error) {
    isLate = Reflect.get(Object(error), "code") === "ERR_SCRIPT_EXECUTION_TIMEOUT";
  }
  const us = cpuMicroseconds() - started;
  for (const name of Object.keys(context)) if (!ownGlobals.includes(name)) delete context[name];
  // On a busy machine, the timer can come before the program has had its time.
  if (isLate && us < mostUs && patience < 50) return run(source, input, mostUs, mostLetters, 4 * patience);
  const endedWell = attempt.status === 0 && attempt.output.length < mostLetters;
  const counts = attempt.runs.flatMap((runs, line) => `${line} ${runs} ${attempt.distances[line] >>> 0}`);
  return { endedWell, us: isLate ? Math.max(us, mostUs) : us, output: attempt.output, counts };
}

for (const request of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const [variant, test, mostUs, mostBytes, wantsLines] = request.split(" ");
  const source = wantsLines === "1" ? load("probed").toString() : sourceOf(Number(variant));
  const { endedWell, us, output, counts } = run(source, load(test), Number(mostUs), Number(mostBytes));
  const kept = output.slice(0, Number(mostBytes));
  fs.writeFileSync(1, `${[Number(endedWell), us, Buffer.byteLength(kept), ...counts].join(" ")}\n${kept}`);
}
process.exit(0);
