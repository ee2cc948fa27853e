// Runs case after case in one node, which saves starting it. Each case gets a new context, and so
// new globals, with only as much of node as solutions commonly use. At anything else the server
// ends, and the case is run again in a fresh process.
//
// The argument is the program. src/sandbox/server.cpp is the other end of the socket.

const { Console } = require("node:console");
const fs = require("node:fs");
const { createInterface } = require("node:readline");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");

const SOCKET = 3;
const CHUNK_BYTES = 65536;
const filename = process.argv[2];
const code = fs.readFileSync(filename, "utf8");

// A context looks its globals up slowly, unless they are also constants.
const quickGlobals = new vm.Script(
  "const { Array, BigInt, Map, Math, Number, Object, Set, String, parseFloat, parseInt } = globalThis;",
);
const languageGlobals = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !languageGlobals.includes(name));

/** @type {{ status: number | undefined }} The case in hand. It has a status once it has exited. */
let current = { status: undefined };

/** @returns {never} */
function giveUp() {
  process.exit(1);
}

/**
 * The members, and the end of the server for whoever asks for another or changes one.
 * @template {object} Members
 * @param {Members} members
 */
function only(members) {
  return new Proxy(members, { get: (all, name) => (name in all ? Reflect.get(all, name) : giveUp()), set: giveUp });
}

/** @param {number[]} numbers */
function send(...numbers) {
  fs.writeSync(SOCKET, new BigInt64Array(numbers.map(BigInt)));
}

/** @param {number} descriptor */
function outputTo(descriptor) {
  return new Writable({
    write(chunk, _encoding, done) {
      if (current.status === undefined) fs.writeFileSync(descriptor, chunk);
      done();
    },
  });
}

function standardInput() {
  return new Readable({
    highWaterMark: CHUNK_BYTES,
    read() {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = current.status === undefined ? fs.readSync(0, chunk) : 0;
      setImmediate(() => this.push(size > 0 ? chunk.subarray(0, size) : null));
    },
  });
}

/** @param {unknown} status */
function exit(status = 0) {
  if (typeof status !== "number") giveUp();
  current.status ??= status & 255;
  throw new Error("the program has exited");
}

function runProgram() {
  const [stdout, stderr] = [outputTo(1), outputTo(2)];
  const context = {
    Buffer,
    console: new Console({ stdout, stderr }),
    process: only({ stdin: standardInput(), stdout, stderr, platform: process.platform, exit }),
  };
  for (const name of nodeGlobals) {
    if (!(name in context)) Object.defineProperty(context, name, { get: giveUp });
  }
  const modules = only({ fs: only({ readFileSync: fs.readFileSync }), readline: only({ createInterface }) });
  /** @param {string} name */
  const load = (name) => Reflect.get(modules, name.replace(/^node:/, ""));
  const parsingContext = vm.createContext(context);
  quickGlobals.runInContext(parsingContext);
  const parameters = ["require", "module", "exports", "__filename", "__dirname"];
  const program = vm.compileFunction(code, parameters, { filename, parsingContext });
  program.call({}, only(load), only({}), {}, filename, filename.replace(/\/[^/]*$/, ""));
}

function serveNext() {
  if (fs.readSync(SOCKET, Buffer.alloc(1)) === 0) giveUp();
  current = { status: undefined };
  send(0);
  setImmediate(runProgram);
}

process.on("uncaughtException", (error) => {
  if (current.status !== undefined) return;
  fs.writeFileSync(2, `${error?.stack ?? giveUp()}\n`);
  current.status = 1;
});
// As with a real process, a case is over when nothing is left to wait for.
process.on("beforeExit", () => {
  send((current.status ?? 0) << 8, 0, 0);
  serveNext();
});
serveNext();
