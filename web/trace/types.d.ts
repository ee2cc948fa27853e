// The data that src/views/page/trace.cpp writes. The meaning of each field is in src/trace/trace.hpp.

type SentChange = [op: string, cell: number, text: string, path: number[], index: number, count: number, depth: number];
type SentStep = [sort: string, line: number, changes: SentChange[], printed: string, result: string, skipped: number];

interface Access {
  line: number;
  indexes: string[];
}

interface Use {
  name: string;
  shape: string;
  accesses: Access[];
  pushed: string[][];
}

interface LoopRun {
  turns: number[];
  end: number;
  isCounted: boolean;
}

interface Halving {
  low: string;
  middle: string;
  high: string;
}

interface SentRun {
  lines: string[];
  steps: SentStep[];
  loops: LoopRun[];
  uses: Use[];
  halvings: Halving[];
}

interface SentTracing {
  runs: SentRun[];
  firstWrong: number | null;
  departure: number | null;
  parting: number | null;
  beside: number[];
}

// What the page makes of it.

/** As in src/trace/value.hpp. */
interface Value {
  kind: string;
  text: string;
  items: Value[];
  length: number;
  more: number;
}

interface Cell {
  value: Value;
  /** Every name that it ever has. */
  names: Set<string>;
  /** How many rows and columns of it the run uses. */
  used: number[];
  /** Some step changes it. */
  varies: boolean;
}

interface Slot {
  name: string;
  cell: Cell;
}

interface Call {
  name: string;
  slots: (Slot | undefined)[];
}

/** It swaps what it holds with the state, so doing it again undoes it. */
interface Change {
  op: string;
  cell: Cell;
  path: number[];
  index: number;
  count: number;
  depth: number;
  value: Value;
  slot?: Slot;
  call?: Call;
  /** The name that it binds. */
  name?: string;
}

interface TraceStep {
  sort: string;
  line: number;
  depth: number;
  changes: Change[];
  printed: string;
  result: string;
  skipped: number;
  /** The call that it is in. */
  node: CallNode;
}

interface CallNode {
  name: string;
  label: string;
  /** The short list that the recursion builds, as it was at the call. */
  choice: string;
  result: string;
  start: number;
  end: number;
  /** The first of its own steps that printed. */
  printsAt: number;
  parent?: CallNode;
  children: CallNode[];
}

/** One halving of a binary search. */
interface Rung {
  step: number;
  names: Halving;
  low: number;
  middle: number;
  high: number;
  node: CallNode;
  outer?: Rung;
}

/** A variable at one step, with all that its picture needs. */
interface Subject {
  name: string;
  value: Value;
  used: number[];
  shape: string;
  /** The paths that the step has set. An empty one is the whole. */
  changed: number[][];
  /** What the step took from it or from a row of it. */
  taken: Value[];
  /** Where the current line looks. */
  looks: number[][];
  /** Where index variables point. */
  pointers: { label: string; at: number[] }[];
  /** Cells that wait in a queue or a stack. */
  waiting: number[][];
  /** What a binary search has left of it. */
  range?: [number, number];
  /** Its rows before the step, if it is drawn as rings. */
  before?: string[][];
}

type Words = Record<string, string>;
