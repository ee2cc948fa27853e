#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/finding.hpp"
#include "base/strings.hpp"
#include "trace/value.hpp"

// One run of a program, as the changes that each of its lines made.
namespace puri::trace {

/// A variable is a name in a slot of a call, and its value is in a cell. Names for one list share
/// a cell. Depth 0 has the globals, and cell 0 is none.
struct Change {
  enum class Op : char {
    /// A call of `text` begins.
    enter = 'F',
    /// The latest call is over.
    leave = 'D',
    /// The slot `index` at `depth` is now the name `text` for `cell`.
    bind = 'V',
    /// The cell starts afresh.
    create = 'N',
    set = '=',
    /// The items of `text` take the place of `count` items from `index` on.
    splice = 'X',
    /// A string grows.
    append = '+',
  };

  Op op;
  std::uint32_t cell = 0;
  std::uint32_t depth = 0;
  std::uint32_t index = 0;
  std::uint32_t count = 0;
  Path path;
  /// A name, or the spelling of a value, which takes far less room than the value.
  std::string text;

  /// Whether it changes a value that was there before.
  [[nodiscard]] bool writes() const {
    return op == Op::set || op == Op::splice || op == Op::append;
  }
};

struct Step {
  enum class Sort : char {
    line = 'L',
    call = 'C',
    /// What a line did after a call came back to it, or after its generator went on.
    resumed = 'R',
    /// All that the steps that are left out did.
    gap = 'G',
  };

  Sort sort = Sort::line;
  std::uint32_t line = 0;
  std::uint32_t depth = 0;
  std::uint64_t skipped = 0;
  /// How much the program had printed when the step was over.
  std::size_t printed = 0;
  std::vector<Change> changes;
  /// The spelling of what its function returns, or empty.
  std::string result;
};

/// One time that a loop ran.
struct LoopRun {
  /// The steps at which its turns begin.
  std::vector<std::size_t> turns;
  /// The step after its last turn.
  std::size_t end = 0;
  /// No gap comes before any of its turns, so their numbers are known.
  bool is_counted = true;
  /// No gap and no early end of the trace cuts it short, so it has no more turns than these.
  bool is_whole = true;
};

/// What the source does with one name, or one member such as `self.parent`, which tells how to draw
/// it.
struct Use {
  /// "heap", "queue", "stack", "front-stack", "ring", or empty.
  std::string shape;
  struct Access {
    std::size_t line;
    /// Sums of names, their members and numbers.
    Words indexes;
  };
  std::vector<Access> accesses;
};

/// The variables of a binary search.
struct Halving {
  std::string low;
  std::string middle;
  std::string high;
};

struct Trace {
  /// The source, in UTF-8.
  Words lines;
  std::string input;
  /// For a `solution` function, its result.
  std::string output;
  /// What the steps count their `printed` in.
  std::string printed;
  std::vector<Step> steps;
  std::vector<LoopRun> loops;
  std::map<std::string, Use> uses;
  std::vector<Halving> halvings;
  /// No step is left out.
  bool complete = true;
  /// Otherwise the run was stopped, or went differently than it does without a recorder.
  bool has_all_output = true;
  /// How it ended if not well, and all that the trace may lack.
  Findings notes;
  /// The step that printed the first wrong output, if the answer is known.
  std::optional<std::size_t> first_wrong;
  /// The step that made the first wrong state, if a judgement has found that.
  std::optional<std::size_t> departure;
  /// Large variables with a change that was seen some steps after it happened.
  std::set<std::string> seen_late;

  [[nodiscard]] std::string_view printed_by(std::size_t step) const {
    const std::size_t from = step == 0 ? 0 : steps[step - 1].printed;
    return std::string_view(printed).substr(from, steps[step].printed - from);
  }
};

}  // namespace puri::trace
