// The workbench's server, without a browser: its guards, its routes and its end.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { binary, folder, serve } from "../../tools/browser.js";

const ROUTES = "session problems search problem hint lesson explain techniques technique code save keep run trace judge folders study progress attempts source examples add paste own remove restore";
const MOO = { problem: "5904", language: "python" };
const MATRIX = { problem: "1080", language: "python" };
const WRONG_MATRIX = readFileSync(new URL("../../examples/boj_1080.py", import.meta.url), "utf8");

let server;
const write = (name, text) => writeFileSync(`${folder}/${name}`, text);
const read = (name) => readFileSync(`${folder}/${name}`, "utf8");

function send(path, { body, method = body === undefined ? "GET" : "POST", headers, signal, onText } = {}) {
  const all = { Authorization: `Bearer ${server.secret}`, "Content-Type": "application/json", ...headers };
  if (body !== undefined && !all["Transfer-Encoding"]) all["Content-Length"] ??= Buffer.byteLength(body);
  return new Promise((resolve, reject) => {
    const sent = request({ host: "127.0.0.1", port: server.address.port, path, method, headers: all, signal }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (more) => (onText ?? String)((text += more)));
      response.on("error", reject).on("end", () => resolve({ status: response.statusCode, headers: response.headers, text }));
    });
    sent.on("error", reject).end(body);
  });
}

// The whole response as `text`, and the fields of its last line.
async function call(route, values, options) {
  const { text } = await send(`/api/${route}`, { body: JSON.stringify(values), ...options });
  const last = JSON.parse(text.trim().split("\n").at(-1));
  return { ...(last.result ?? last), sent: text };
}

async function eventually(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 1000, `never true: ${condition}`);
    await sleep(20);
  }
}

function descendants(pid) {
  const children = spawnSync("sh", ["-c", 'cat /proc/"$0"/task/*/children', pid], { encoding: "utf8" }).stdout;
  return children.split(" ").filter(Boolean).flatMap((child) => [child, ...descendants(child)]);
}
const nameOf = (pid) => spawnSync("cat", [`/proc/${pid}/comm`], { encoding: "utf8" }).stdout.trim();
const isAlive = (pid) => /\) [^Z]/.test(spawnSync("cat", [`/proc/${pid}/stat`], { encoding: "utf8" }).stdout);

// Starts a program that would run for a minute, and returns its process once it runs.
async function startEndless(signal) {
  mkdirSync(`${folder}/.local/share/puri/problems/long`, { recursive: true });
  for (const [name, text] of [["metadata.yaml", "timeLimitMs: 60000"], ["1.in", "1"], ["1.out", "1"]])
    write(`.local/share/puri/problems/long/${name}`, text);
  write("desk/long.c", "int main(void) { for (;;) {} }");
  const job = call("judge", { problem: "long", language: "c", reveal: "verdict" }, { signal }).catch(() => "cut off");
  const program = () => descendants(server.pid).find((pid) => nameOf(pid) === "main");
  await eventually(program);
  return { job, pid: program() };
}

// The addresses, as the kernel writes them.
function listeningOn(port) {
  const sockets = ["tcp", "tcp6"].flatMap((name) => (existsSync(`/proc/net/${name}`) ? readFileSync(`/proc/net/${name}`, "utf8").split("\n") : []));
  const ending = `:${Number(port).toString(16).toUpperCase().padStart(4, "0")}`;
  const listening = sockets.map((line) => line.trim().split(/ +/)).filter((row) => row[1]?.endsWith(ending) && row[3] === "0A");
  return listening.map((row) => row[1].split(":")[0]);
}

const checks = {
  async "every route needs the secret, and the page has no data"() {
    for (const route of ROUTES.split(" ")) {
      for (const Authorization of ["", `Bearer ${"0".repeat(32)}`, `Bearer ${server.secret}0`])
        assert.equal((await send(`/api/${route}`, { body: "{}", headers: { Authorization } })).status, 401, route);
      assert.notEqual((await send(`/api/${route}`, { body: "{}" })).status, 404, route);
    }
    assert.equal((await send("/api/problems", { headers: { Authorization: "" } })).status, 401);
    assert.equal(JSON.parse((await send("/api/problems")).text).length, 114);
    const page = await send("/", { headers: { Authorization: "" } });
    assert.equal(page.status, 200);
    assert.ok(!page.text.includes(server.secret) && !page.text.includes(folder));
    assert.match(page.headers["content-security-policy"], /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
    assert.doesNotMatch(page.headers["content-security-policy"], /unsafe/);
  },

  async "it listens on loopback, and answers only its own host and origin"() {
    const { port } = server.address;
    assert.deepEqual(listeningOn(port), ["0100007F"]);

    const strangers = [{ Host: `example.invalid:${port}` }, { Host: "127.0.0.1:1" }, { Origin: "null" }, { Origin: "http://127.0.0.1:1" }];
    for (const headers of strangers) {
      for (const path of ["/", "/api/problems"]) assert.equal((await send(path, { headers })).status, 403);
    }
    assert.equal((await send("/api/session", { headers: { Host: `localhost:${port}`, Origin: `http://localhost:${port}` } })).status, 200);
  },

  async "for a container it listens on every address, with the same guards"() {
    const { address, secret, stop } = await serve(".", { flags: ["--in-container", "--no-open"] });
    try {
      assert.deepEqual(listeningOn(address.port), ["00000000"]);
      const statusAt = async (host, key) => (await fetch(`http://${host}:${address.port}/api/session`, { headers: { Authorization: `Bearer ${key}` } })).status;
      assert.deepEqual([await statusAt("127.0.0.1", secret), await statusAt("127.0.0.1", "0"), await statusAt("127.0.0.2", secret)], [200, 401, 403]);
    } finally {
      await stop();
    }
  },

  async "a request that is too large or of the wrong kind is refused"() {
    const statusWith = async (headers, body = "") => (await send("/api/save", { body, headers })).status;
    assert.equal(await statusWith({ "Content-Length": (8 << 20) + 1 }), 413);
    assert.equal((await send("/", { headers: { Padding: "x".repeat(15 << 10) } })).status, 200);
    assert.equal((await send("/", { headers: { Padding: "x".repeat(16 << 10) } })).status, 400);
    assert.equal(await statusWith({ "Transfer-Encoding": "chunked" }), 411);
    assert.equal(await statusWith({ "Content-Encoding": "gzip" }), 411);
    assert.equal(await statusWith({ "Content-Type": "text/plain" }), 415);
    for (const body of ["{", "[]", "[".repeat(9999), '{"problem": 1}', JSON.stringify(MOO)]) assert.equal(await statusWith({}, body), 400);
    assert.equal((await send("/api/save")).status, 405);
    assert.equal((await send("/api/save", { method: "DELETE" })).status, 405);
    assert.match((await call("save", { ...MOO, text: "x".repeat((1 << 20) + 1) })).error, /1 MB/);
    assert.deepEqual(readdirSync(`${folder}/desk`), []);
  },

  async "nothing outside the folder is read or written"() {
    mkdirSync(`${folder}/outside/a`, { recursive: true });
    for (const name of ["a/1629.py", "1.in", "1.out", "description.md", "private.h"]) write(`outside/${name}`, "private words");
    symlinkSync("../outside/a/1629.py", `${folder}/desk/1629.py`);
    symlinkSync("../outside/new.c", `${folder}/desk/1629.c`);
    symlinkSync("../outside/private.h", `${folder}/desk/private.h`);
    for (const name of ["linked", ".kept"]) symlinkSync("../outside", `${folder}/desk/${name}`);
    execFileSync("mkfifo", [`${folder}/desk/1629.java`]);
    const refusals = [
      ...["code", "save", "run", "judge", "trace"].flatMap((route) =>
        ["python", "c", "java"].map((language) => [route, { problem: "1629", language, text: "new", reveal: "hint" }]),
      ),
      ...["outside", `${folder}/outside`, "../outside"].map((problem) => ["problem", { problem }]),
      ...["linked", "..", "../outside", `${folder}/outside`].map((name) => ["study", { folder: name }]),
      ["keep", { ...MOO, text: "new" }],
      ["add", { id: "../outside/new", samples: [{ input: "1", output: "1" }] }],
    ];
    for (const [route, values] of refusals) {
      const { error, sent } = await call(route, values);
      assert.ok(error && !sent.includes("private words"), `${route} ${JSON.stringify(values)}: ${sent}`);
    }
    write("desk/5904.c", '#include "private.h"\n');
    assert.doesNotMatch((await call("run", { ...MOO, language: "c" })).html.en, /private words/);
    for (const path of ["/1629.py", "/../outside/1.in", "/%2e%2e/outside/1.in"]) assert.equal((await send(path)).status, 404);
    assert.equal((await send("/api/folders")).text, "[]");
    assert.deepEqual(readdirSync(`${folder}/outside`).sort(), ["1.in", "1.out", "a", "description.md", "private.h"]);
    assert.equal(read("outside/a/1629.py"), "private words");
    execFileSync("rm", [`${folder}/desk/.kept`]);
  },

  async "a file keeps its encoding and line ends, and is never overwritten unseen"() {
    write("desk/5904.py", Buffer.from("# \xc7\xd1\xb1\xdb\r\n", "latin1"));
    const { text, version } = await call("code", MOO);
    assert.equal(text, "# 한글\n");
    assert.equal((await call("save", { ...MOO, text: `${text}a\n`, base: version })).conflict, undefined);
    const bytes = () => readFileSync(`${folder}/desk/5904.py`, "latin1");
    assert.equal(bytes(), "# \xc7\xd1\xb1\xdb\r\na\r\n");
    for (const base of [version, ""]) {
      const { conflict } = await call("save", { ...MOO, text: "b\n", base });
      assert.deepEqual([bytes().at(-3), read(`desk/${conflict.mine}`), read(`desk/${conflict.theirs}`)], ["a", "b\n", "# 한글\na\n"]);
    }
    write("desk/5904.py", Buffer.from([0x23, 0xff]));
    await call("save", { ...MOO, text: "c", base: (await call("code", MOO)).version });
    assert.ok(readdirSync(`${folder}/desk/.kept`).some((name) => readFileSync(`${folder}/desk/.kept/${name}`, "latin1") === "#\xff"));
  },

  async "help is sent only as it is asked for, and all of it is one attempt"() {
    write("desk/1080.py", WRONG_MATRIX);
    const marks = { verdict: "Wrong answer", input: "smallest failing", hint: "too small for a 3×3", line: "Lines to look at", trace: "tracing", fix: "A fix" };
    const levels = Object.keys(marks);
    for (const reveal of levels) {
      const sent = (await call("judge", { ...MATRIX, reveal })).sent + (await call("attempts", {})).sent + (await call("progress", {})).sent;
      assert.deepEqual(levels.filter((level) => sent.includes(marks[level])), levels.slice(0, levels.indexOf(reveal) + 1));
      assert.equal(/twins|"mended":"/.test(sent), reveal === "fix");
    }
    const { attempts } = await call("attempts", MATRIX);
    assert.deepEqual(attempts.map(({ findings }) => findings.length), [1]);

    copyFileSync(new URL("../../problems/matrix/solutions/main.py", import.meta.url), `${folder}/desk/1080.py`);
    assert.equal((await call("judge", { ...MATRIX, reveal: "input" })).verdict, "AC");
    const { sent } = await call("problem", { problem: "2178" });
    for (const spoiler of [(await call("hint", { problem: "2178", number: 1 })).text, "deque"]) assert.ok(!sent.includes(spoiler));
  },

  async "the examples of a format are lists of arguments once the reference is a function"() {
    const first = async (reference) => (await call("examples", { format: "n 2..2; a[n] 7..7", language: "python", reference }))[0].trim();
    assert.equal(await first("print(input())"), "2\n7 7");
    assert.equal(await first("def solution(a):\n    return a"), "[[7,7]]");
  },

  async "it answers while a program runs, and a dropped request ends the program"() {
    const cancel = new AbortController();
    const { job, pid } = await startEndless(cancel.signal);
    assert.equal((await call("problem", MOO)).id, "5904");
    assert.ok(isAlive(pid));
    cancel.abort();
    await job;
    await eventually(() => !isAlive(pid));
  },

  async "memory and descriptors stay steady over many judgements"() {
    const usage = () => ({
      descriptors: readdirSync(`/proc/${server.pid}/fd`).length,
      kb: Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1]),
      processes: descendants(server.pid).length,
    });
    const rounds = Number(process.env.PURI_JUDGEMENTS ?? 20);
    const right = readFileSync(new URL("../../problems/moo/solutions/main.py", import.meta.url), "utf8");
    const seen = [];
    for (let round = 1; round <= rounds; round++) {
      write("desk/5904.py", round % 10 === 1 ? `${right}# ${round}` : `print(${round})`);
      assert.equal((await call("judge", { ...MOO, reveal: "verdict" })).verdict, round % 10 === 1 ? "AC" : "WA");
      if (round === 10 || round % 100 === 0 || round === rounds) seen.push(await sleep(100).then(usage));
    }
    console.log(JSON.stringify(seen));
    assert.ok(seen.at(-1).descriptors <= seen[0].descriptors + 4 && seen.at(-1).kb < seen[0].kb + 20_000);
  },

  async "a busy port is named"() {
    const second = spawnSync(binary, ["serve", "--port", server.address.port, "--no-open"], { cwd: folder, env: { HOME: folder }, encoding: "utf8", timeout: 20_000 });
    assert.deepEqual([second.status, second.stdout], [2, ""]);
    assert.match(second.stderr, new RegExp(`port ${server.address.port}.*--port 0`, "s"));
  },

  async "the browser gets the secret from a private file, and not as an argument"() {
    write("browser", '#!/bin/sh\n{ echo "$1"; stat -c %a "${1%/*}"; cat "$1"; } >"$HOME/part"; mv "$HOME/part" "$HOME/opened"');
    execFileSync("chmod", ["+x", `${folder}/browser`]);
    const other = await serve("other", { flags: [], variables: { BROWSER: `${folder}/browser` } });
    await eventually(() => existsSync(`${folder}/opened`)).finally(other.stop);
    const [path, mode, page] = read("opened").split("\n");
    assert.ok(page.includes(other.address.href) && !path.includes(other.secret) && other.secret !== server.secret);
    assert.deepEqual([mode, existsSync(path), statSync(`${folder}/other`).isDirectory()], ["700", false, true]);
  },

  async "each problem has a file of its own, and finds the one that d3fae32 wrote"() {
    cpSync(new URL("../released/d3fae32/stored/desk", import.meta.url), `${folder}/desk`, { recursive: true });
    for (const id of ["koi/1", "a/b"]) {
      mkdirSync(`${folder}/pack/testcase/${id}`, { recursive: true });
      write(`pack/testcase/${id}/correct.py`, "print(1)");
    }
    execFileSync(binary, ["packs", "add", "pack"], { cwd: folder, env: { HOME: folder }, stdio: "ignore" });
    for (const id of ["sums", "a_b"]) await call("add", { id, samples: [{ input: "1", output: "1" }] });
    const code = async (problem) => (await call("code", { problem, language: "python" })).text;
    assert.deepEqual([await code("sums"), await code("koi/1")], ["print(3)  # 합\n", "print(1)\n"]);

    await call("save", { problem: "a_b", language: "python", text: "own", base: "" });
    assert.equal(await code("a/b"), "");
    await call("save", { problem: "a/b", language: "python", text: "pack's", base: "" });
    assert.deepEqual([read("desk/a_b.py"), read("desk/a/b.py")], ["own", "pack's"]);
  },

  async "a trace that is asked for before the line does not wait for the search"() {
    const ask = (values) => call("judge", { ...MATRIX, text: WRONG_MATRIX, ...values });
    await ask({ reveal: "verdict" });
    const traces = async () => (await ask({ reveal: "trace" })).sent.trim().split("\n").filter((line) => line.startsWith('{"trace":'));
    assert.equal((await traces()).length, 1);
    assert.equal((await traces()).length, 0);
  },

  async "a screen opens without running any compiler"() {
    await server.stop();
    const cache = `${folder}/unused-cache`;
    server = await serve("desk", { variables: { XDG_CACHE_HOME: cache } });
    const { languages } = await call("session", {});
    assert.ok(languages.find(({ name }) => name === "cpp").installed);
    assert.deepEqual([spawnSync("find", [cache, "-name", "main*"], { encoding: "utf8" }).stdout, descendants(server.pid)], ["", []]);
    await server.stop();
    server = await serve("desk");
  },

  async "a trace says what is wrong in the state at which it opens"() {
    const text = readFileSync(new URL("../../examples/boj_14891.py", import.meta.url), "utf8");
    const { trace } = await call("judge", { problem: "14891", language: "python", text, reveal: "trace" });
    assert.match(trace, /wheel is wrong in 2 cells/);
  },

  async "a bare verdict does not say which of the problem's files the failing input came from"() {
    mkdirSync(`${folder}/.local/share/puri/problems/echo`, { recursive: true });
    for (const [name, text] of [["generator.py", "print(7)"], ["correct.py", "print(input())"]])
      write(`.local/share/puri/problems/echo/${name}`, text);
    const ask = (reveal) => call("judge", { problem: "echo", language: "python", text: "print(8)\n", reveal });
    assert.doesNotMatch((await ask("verdict")).html.en, /problem.{1,6}s own tests/);
    assert.match((await ask("input")).html.en, /problem.{1,6}s own tests/);
  },

  async "it works ahead on an open problem and on the next step of help, and sends nothing of that"() {
    await server.stop();
    server = await serve("desk", { flags: ["--no-open", "--jobs", "2"], variables: { PURI_AHEAD: "1" } });
    const isCached = (text) => spawnSync("grep", ["-rqF", "--include=main.*", text, `${folder}/.cache/puri`]).status === 0;
    const reference = readFileSync(new URL("../../course/2577/correct.cpp", import.meta.url), "utf8");
    const longest = reference.split("\n").reduce((one, other) => (other.length > one.length ? other : one));
    assert.ok(!isCached(longest));
    await call("problem", { problem: "2577" });
    await eventually(() => isCached(longest));

    const text = `${WRONG_MATRIX}# still wrong\n`;
    await call("judge", { ...MATRIX, text, reveal: "verdict" });
    const { lines, mended } = await call("judge", { ...MATRIX, text, reveal: "hint" });
    assert.deepEqual([lines, mended], [[], null]);
    await eventually(() => spawnSync("sh", ["-c", `grep -l 'still wrong' "$0"/.cache/puri/entries/*/files/result`, folder]).status === 0);
    assert.match((await call("judge", { ...MATRIX, text, reveal: "fix" })).mended, /still wrong/);
  },

  async "Ctrl-C leaves no process behind"() {
    const { job } = await startEndless();
    const all = descendants(server.pid);
    assert.equal(await server.stop(), 130);
    await job;
    await eventually(() => !all.some(isAlive));
  },
};

test("the workbench's server", async (suite) => {
  server = await serve("desk");
  try {
    for (const [title, check] of Object.entries(checks)) await suite.test(title, check);
  } finally {
    await server.stop();
  }
});
