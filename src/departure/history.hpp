#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "trace/trace.hpp"

// What a program's variables held at the moments that could be its checkpoints.
namespace puri::departure {

/// A place in a program that it comes to again and again.
struct Anchor {
  enum class At {
    /// The start of each turn of the loop on that line, and the loop's end.
    turns,
    /// Just before the line runs.
    line,
    /// The end of the run, when each variable has its last value.
    end,
  };

  At at = At::end;
  std::size_t line = 0;

  auto operator<=>(const Anchor&) const = default;
};

struct Moments {
  /// For each, the number of steps that are done by then.
  std::vector<std::size_t> steps;
  /// The variables in sight at any of them, and how many calls deep the first is.
  std::set<std::string> names;
  std::size_t depth = 0;
  /// The program comes there again after the last of them.
  bool is_cut = false;
  /// It is a loop that runs once, within no other that has more than one turn.
  bool is_outermost = false;
};

/// One place in each of a variable's records.
struct Field {
  std::size_t index = 0;
  /// The records are short lists, and not objects or tuples.
  bool is_of_lists = false;
};

struct Version {
  std::size_t step = 0;
  std::uint32_t cell = 0;
  trace::Value value;
  /// The value is not the cell's own, but the sorted values of this field.
  std::optional<Field> field;
};

struct History {
  std::map<Anchor, Moments> anchors;
  /// By name, in the order of the steps. A version is kept only if it lasts until some moment.
  std::map<std::string, std::vector<Version>> variables;

  /// Null if the program never comes there.
  [[nodiscard]] const Moments* moments_at(const Anchor& anchor) const;
  /// The variable as it was at one of the moments. Null if it had not begun.
  [[nodiscard]] const Version* version_at(const std::string& name, std::size_t step) const;
};

History history_of(const trace::Trace& trace);

}  // namespace puri::departure
