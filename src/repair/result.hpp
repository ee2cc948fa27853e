#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace puri {

/// A line that may hold the fault. Its text says why, and gives no change away.
struct Suspect {
  std::size_t line;
  Text text;
};

struct DiffLine {
  /// '-', '+' or a space.
  char sign;
  /// In the user's source. For a new line, the one that it goes before.
  std::size_t line;
  std::string text;
};

/// A change with which the program has passed a whole judgement.
struct Fix {
  std::vector<std::size_t> lines;
  /// A unified diff of the file's own bytes.
  std::string patch;
  /// The same in UTF-8. It differs only if a changed line has other bytes, and then does not apply.
  std::string readable_patch;
  /// The changed lines and their neighbours.
  std::vector<DiffLine> excerpt;
  /// Why the change matters.
  Text text;
  /// Both count the new cases that the search never saw.
  std::size_t cases_passed = 0;
  std::size_t new_cases = 0;
  bool full_size = false;
  /// The whole source with the change, in UTF-8. It is not in a report's JSON.
  std::string mended;
};

/// What the search for the faulty line came to.
struct Repair {
  /// The likeliest first.
  std::vector<Suspect> suspects;
  /// No change mends the program, so the suspects rest on weaker evidence.
  bool is_weak = false;
  std::optional<Fix> fix;
  /// The user's source, in UTF-8.
  std::vector<std::string> lines;
};

}  // namespace puri
