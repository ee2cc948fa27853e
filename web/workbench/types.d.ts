// What the routes of src/serve send.

interface Language {
  name: string;
  label: string;
  extension: string;
  installed: boolean;
}

interface Session {
  folder: string;
  locale: string;
  languages: Language[];
}

/** Fills `main` with one screen. */
type Screenful = (main: HTMLElement, query: URLSearchParams, session: Session) => Promise<void>;

interface Titled {
  id: string;
  title: string;
}

interface Listed extends Titled {
  technique: string | null;
}

interface Problem extends Titled {
  statement: string;
  /** The statement that the reader gave it, or nothing. */
  pasted: string;
  /** It changes with whatever a verdict depends on. */
  version: string;
  sample: string;
  hints: number;
  isOwn: boolean;
  hasLesson: boolean;
  canExplain: boolean;
  parameters: string[] | null;
  /** By the file's extension. */
  starters: Record<string, string>;
  isInExam: boolean;
  extensions: string[];
  next: Titled[];
  notes: string[];
}

interface Standing {
  problems: (Titled & { attempts: number; solved: boolean; failed: boolean })[];
  tracks: { name: string; problems: string[]; solved: number }[];
  mistakes: { id: string; text: string; count: number; problems: string[]; technique: Titled | null }[];
  review: (Titled & { days: number })[];
  next: string | null;
  titles: Record<string, string>;
  difficulties: Record<string, number>;
  own: string[];
  /** Those that were tried, and can no longer be opened. */
  gone: string[];
}

interface Company {
  name: string;
  years: { year: number; problems: Listed[] }[];
}

interface Exam {
  state: "none" | "running" | "over";
  seconds_left: number;
  minutes: number;
  problems: (Titled & { solved: boolean; attempts: number; minutes: number; needs_help: boolean })[];
  offers: { id: string; name: string; problems: number; minutes: number; untried: number }[];
}

interface Attempt {
  problem: string;
  title: string;
  time: number;
  language: string;
  verdict: string;
  tone: "good" | "bad" | "open";
  words: string;
  findings: string[];
  source: number;
}

/** Which file the editor has. */
interface Choice {
  problem: string;
  language: string;
}

interface Conflict {
  /** The file's. */
  text: string;
  /** The copies of the two texts. */
  mine: string;
  theirs: string;
  html: string;
}

interface TypedCase {
  number: number;
  input: string;
  answer: string;
}

/** Of a run or a judgement. */
interface Result {
  verdict: string;
  html: { en: string; ko: string };
  lines: number[];
  errors: { line: number; column: number; length: number; message: string }[];
  /** The code that it is about. */
  text: string;
}

interface Judged extends Result {
  /** An AC on samples alone does not. */
  solves: boolean;
  /** A hunt was made, so a longer one can be. */
  hunted: boolean;
  steps: ("input" | "hint" | "line" | "trace" | "fix")[];
  input: string | null;
  trace: string | null;
  mended: string | null;
}

interface JobEvent {
  progress?: string;
  done?: number;
  total?: number;
  notice?: string;
  verdict?: Judged;
  trace?: string;
}
