// Counts the steps of a JavaScript program, and chooses those that are recorded.
// src/trace/budget.hpp explains how.

const { fstatSync, writeFileSync } = require("node:fs");

const CHANNEL = 3;
const BEAT = 2048;
const [WHOLE, WINDOW, TAIL, MILLISECONDS, BYTES, DEEPEST, TAIL_FROM] = String(process.env.PURI_TRACE)
  .split(" ")
  .map(Number);

function milliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

class Steps {
  isRecording = true;
  events = "";
  sentBytes = 0;
  printed = 0;
  count = 0;
  lastRecorded = 0;
  windowEnd = 0;
  tailFrom = TAIL_FROM;
  stopAt = Infinity;
  deadline = 0;
  /** @type {number[]} By line. */
  hits = [];

  /** @param {string} event */
  add(event) {
    this.events += `${event}\n`;
  }

  send() {
    writeFileSync(CHANNEL, this.events);
    this.sentBytes += this.events.length;
    this.events = "";
  }

  notePrinted() {
    const { size } = fstatSync(1);
    if (size > this.printed) this.add(`O ${size}`);
    this.printed = size;
  }

  keepTime() {
    this.add(`H ${this.count}`);
    this.send();
    if (this.deadline === 0 || this.tailFrom > 0 || milliseconds() < this.deadline) return;
    this.tailFrom = this.count;
    this.stopAt = this.count + TAIL;
  }

  /**
   * Whether this is the 1st, 4th, 16th… time at the line.
   * @param {number} line
   */
  isSample(line) {
    const hit = (this.hits[line] ?? 0) + 1;
    this.hits[line] = hit;
    return (hit & (hit - 1)) === 0 && Math.clz32(hit) % 2 === 1 && this.sentBytes < 2 * BYTES;
  }

  /**
   * @param {number} line
   * @param {boolean} mayBeSample
   * @param {number} depth
   * @returns {boolean} Whether recording goes on here after a gap.
   */
  take(line, mayBeSample, depth) {
    const count = ++this.count;
    if (count % BEAT === 0) this.keepTime();
    if (count > this.stopAt) {
      this.add("X");
      this.send();
      process.removeAllListeners("exit").exit(0);
    }
    const wasRecording = this.isRecording;
    if (!wasRecording && mayBeSample && this.isSample(line)) this.windowEnd = count + WINDOW;
    const isStart = this.deadline === 0 && count <= WHOLE && this.sentBytes + this.events.length < BYTES;
    const isWanted = isStart || count < this.windowEnd || (this.tailFrom > 0 && count >= this.tailFrom);
    this.isRecording = isWanted && (wasRecording || depth <= DEEPEST);
    if (wasRecording && !this.isRecording) {
      this.deadline ||= milliseconds() + MILLISECONDS;
      this.add("S");
    }
    const resumes = this.isRecording && !wasRecording;
    if (resumes) this.add(`G ${count - this.lastRecorded - 1} ${line}`);
    if (this.isRecording) this.lastRecorded = count;
    return resumes;
  }
}

module.exports = new Steps();
