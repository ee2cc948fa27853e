// What the extension reads of puri's JSON (docs/scripting.md), and the values that its files share.

export type Locale = "en" | "ko";
export type Step = "verdict" | "input" | "hint" | "line" | "trace" | "fix";
export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "UNSURE";

export interface Finding {
  id: string;
  kind: "mistake" | "pattern" | "hint" | "note";
  line: number | null;
  text: string;
  reveal: Step;
}

export interface Case {
  input: string;
  expected: string | null;
  actual: string;
  actual_cut?: boolean;
  stderr: string;
  first_difference: { expected_offset: number; actual_offset: number } | null;
  crash: { name: string; detail: string; line: number | null };
}

export interface CompileError {
  line: number;
  column: number;
  length: number;
  message: string;
}

interface Report {
  problem: string | null;
  verdict: Verdict;
  message: string | null;
  compile_errors: CompileError[];
  findings: Finding[];
}

export interface Runs extends Report {
  runs: (Case & { verdict: Verdict; time_ms: number; findings: Finding[] })[];
  not_run: number;
}

export interface Judgement extends Report {
  problem: string;
  title: string | null;
  reveal: Step;
  evidence: "samples" | "small" | "full";
  cases_run: number;
  time_ms: number;
  time_limit_ms: number;
  unstable: boolean;
  counterexample: (Case & { shrunk: boolean }) | null;
  suspects: { line: number; text: string }[];
  suspects_are_weak: boolean;
  departure: { kind: "differs" | "stops" | "goes-on"; line: number; step: number; text: string; yours: unknown; right: unknown } | null;
  trace?: object;
  fix: { lines: number[]; patch: string; text: string; cases_passed: number } | null;
}

export interface Problem {
  id: string;
  title: string;
  names: string[];
  can_be_judged: boolean;
}

/** `notes` are what puri said on stderr. */
export interface Ran {
  kind: "run";
  report: Runs;
  notes: string[];
}

export interface Judged {
  kind: "judge";
  /** It may hold more than `step` allows, so show it only through `revealed`. */
  report: Judgement;
  notes: string[];
  /** The furthest step that the learner has asked for. */
  step: Step;
  inExam: boolean;
}

export type Result = Ran | Judged;

/** What the report's panel shows. */
export interface View {
  name: string;
  result?: Result;
  isStale?: boolean;
  /** How the work stands, while there is no result. */
  status?: string;
  trouble?: string;
}

/** How to reach puri. */
export interface Setup {
  platform: string;
  command: string[];
  distribution: string;
  locale: Locale;
  isTrusted: boolean;
}

export interface Control {
  signal?: AbortSignal;
  onLine?: (line: string) => void;
}

/** Runs puri with these words, and then the file if there is one. */
export type Puri = (words: string[], file?: string) => Promise<{ output: string; notes: string[] }>;

/** A line counts from 0, and its ends count UTF-16 units, as they do in VS Code. */
export interface Mark {
  line: number;
  start: number;
  end: number;
  severity: "Error" | "Warning" | "Information";
  text: string;
}
