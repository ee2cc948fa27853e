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
}

interface LoopRun {
  turns: number[];
  end: number;
  isCounted: boolean;
  isWhole: boolean;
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
  crash: number | null;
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
  /** The steps that make it a number. */
  setAt: number[];
  /** All its items were alike when it was made. */
  beganBlank: boolean;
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

/** A variable, or one of its members: `base` is the path to that. */
interface Home {
  cell: Cell;
  base: number[];
}

interface Holder extends Home {
  value: Value;
}

/** A place that one step indexes. */
interface Look extends Home {
  name: string;
  place: number[];
  step: number;
}

/** A list that the run goes through as a graph. */
interface Walk extends Home {
  /** The first lines of the loops that do. */
  lines: Set<number>;
  /** What indexes its rows there. A list of edges has none. */
  rowSum?: string;
  /** The fields of an item that are vertices. */
  ends: number[];
  /** The names of the lists that those index. */
  companions: string[];
}

/** The item that a loop's turn is at. */
interface Visit {
  row?: string;
  rowSum?: string;
  index: number;
  item: Value;
}

interface Link {
  from: string;
  to: string;
  label: string;
  hasArrow: boolean;
  isCurrent?: boolean;
  isChanged?: boolean;
}

interface Network {
  form: "rows" | "edges" | "parents";
  vertices: { name: string; note: string; isCurrent: boolean; isVisited?: boolean }[];
  links: Link[];
  /** The variables that its marks stand for. */
  current?: string;
  visited?: string;
  notes: string[];
}

/** A variable at one step, with all that its picture needs. */
interface Subject extends Holder {
  name: string;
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
  /** The cells that wait in each queue or stack in sight. */
  waiting: { queue: string; places: number[][] }[];
  /** What a binary search has left of it. */
  range?: [number, number];
  /** Its rows before the step, if it is drawn as rings. A heap has one row. */
  before?: string[][];
}

type Words = Record<string, string>;
