// Completes the names in the source, and those of the language's library that contests need most.

import { acceptCompletion, autocompletion, closeCompletion, completeAnyWord, moveCompletionSelection, startCompletion } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

const IN_C = "break case char const continue double else free long malloc memcpy memset printf qsort return scanf sizeof static strcmp strlen struct switch typedef unsigned void while";

/** By the file's extension. */
const LIBRARY = new Map([
  ["c", IN_C],
  ["cpp", `${IN_C} accumulate auto back begin bool clear count cout deque emplace_back empty endl erase false fill find first front getline greater insert lower_bound make_pair next_permutation pair pop_back pop_front priority_queue push push_back push_front queue resize reverse second size sort stack stoi string substr swap to_string true tuple unique unordered_map unordered_set upper_bound vector`],
  ["java", "ArrayDeque ArrayList Arrays BufferedReader Collections Comparator Deque HashMap HashSet Integer LinkedList List Long MAX_VALUE MIN_VALUE Math PriorityQueue Queue String StringBuilder StringTokenizer System TreeMap append boolean break charAt contains containsKey continue double else equals false getOrDefault isEmpty length long nextToken offer parseInt parseLong peek poll println readLine return size sort static substring toCharArray true void while"],
  ["js", "Array BigInt Infinity Math Number break console const continue else false fill filter floor forEach from function includes indexOf join length push reduce return reverse shift slice sort splice split trim true while"],
  ["py", "Counter False None True append appendleft bisect_left bisect_right break collections combinations continue deepcopy defaultdict deque elif else enumerate heappop heappush heapq import itertools lambda list permutations popleft print product range readline return reversed rstrip setrecursionlimit sorted split strip while"],
]);

/** @param {string} extension */
export function completionFor(extension) {
  const library = LIBRARY.get(extension)?.split(" ") ?? [];
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const source = async (context) => {
    const word = context.matchBefore(/[A-Za-z_]\w*/);
    const isProse = /Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
    // Most names in a contest have one letter, and need no list.
    if (!word || isProse || (word.text.length < 2 && !context.explicit)) return null;
    const own = (await completeAnyWord(context))?.options.map(({ label }) => label) ?? [];
    // A list would take the arrow keys from someone who has finished a name.
    if (own.includes(word.text) && !context.explicit) return null;
    const names = [...new Set([...own, ...library])].filter((name) => name.startsWith(word.text) && name !== word.text);
    return { from: word.from, options: names.map((label) => ({ label, boost: Number(own.includes(label)) })) };
  };
  // Enter always starts a new line, since a name that ends a line is often the start of a longer one.
  const keys = [
    { key: "Tab", run: acceptCompletion },
    { key: "Ctrl-Space", run: startCompletion },
    { key: "Escape", run: closeCompletion },
    { key: "ArrowDown", run: moveCompletionSelection(true) },
    { key: "ArrowUp", run: moveCompletionSelection(false) },
  ];
  return [autocompletion({ override: [source], defaultKeymap: false, icons: false }), Prec.highest(keymap.of(keys))];
}
