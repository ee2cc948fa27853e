// The data that src/views/page/page_data.cpp writes. The meaning of each field is in src/problems/lesson/figure.hpp.

/** A tuple, because a page may hold thousands. A link is 0 for none, then differ, same, gap. */
type Ring = [label: string, cells: string, turned: number, arrow: number, link: number, chosen: number, note: string];

interface Rings {
  type: "rings";
  faces: string;
  rings: Ring[];
}

interface Grid {
  type: "grid";
  label: string;
  rows: string[];
  faults: boolean;
  margin: number;
  window: [row: number, column: number, rows: number, columns: number] | null;
  marks: [row: number, column: number][];
}

interface Bar {
  type: "bar";
  label: string;
  segments: { label: string; content: string; range: string; letters: string }[];
  marked: number;
  mark: number;
  markLabel: string;
}

interface Table {
  type: "table";
  header: string[];
  rows: string[][];
}

interface Sheet {
  type: "sheet";
  label: string;
  rowNames: string[];
  columnNames: string[];
  rows: string[][];
  /** A digit for each cell. */
  tones: string[];
  key: [tone: number, meaning: string][];
  ifEmpty: string;
}

interface Graph {
  type: "graph";
  label: string;
  form: "undirected" | "directed" | "tree";
  vertices: [name: string, note: string, tone: number][];
  edges: [from: number, to: number, label: string, isCurrent: boolean][];
  key: Sheet["key"];
  currentEdge: string;
}

type Figure = Rings | Grid | Bar | Table | Sheet | Graph;

interface Frame {
  figures: Figure[];
  quizFigures: Figure[];
  legend: string;
  code: string;
  quiz: [question: number, choices: string[], right: number] | null;
}

interface StepData {
  questions: string[];
  changes: unknown[];
}

/** How a figure arrives: over how many milliseconds (0 for at once), and in which direction. */
interface Motion {
  duration: number;
  forward: boolean;
}
