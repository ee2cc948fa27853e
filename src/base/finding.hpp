#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "base/finding_ids.hpp"
#include "base/text.hpp"

namespace puri {

/// How much help a report gives. Each level adds to the one before.
enum class Reveal { verdict, input, hint, line, trace, fix };
inline constexpr std::array reveal_names{"verdict", "input", "hint", "line", "trace", "fix"};

/// One thing that puri has to say about a program or its problem.
struct Finding {
  enum class Kind {
    /// The mistake behind the counterexample.
    mistake,
    /// What the failing cases share.
    pattern,
    hint,
    /// About the source, the machine or the problem.
    note,
  };

  FindingId id;
  Kind kind = Kind::hint;
  /// The least level that shows it.
  Reveal level = Reveal::hint;
  /// It does not repeat the line.
  Text text;
  /// In the user's source, from 1.
  std::optional<std::size_t> line;

  /// Its id then holds within one problem: two lessons may give it to different mistakes. A mistake
  /// with a line is a slip of the language, and the same everywhere.
  bool is_from_lesson() const { return kind == Kind::mistake && !line; }

  /// A note gives nothing away, so every level shows it.
  static Finding note(FindingId name, Text words, std::optional<std::size_t> at = {}) {
    return {std::move(name), Kind::note, Reveal::verdict, std::move(words), at};
  }
  static Finding hint(FindingId name, Text words, std::optional<std::size_t> at = {}) {
    return {std::move(name), Kind::hint, Reveal::hint, std::move(words), at};
  }
  static Finding mistake(FindingId name, Text words, std::optional<std::size_t> at = {}) {
    return {std::move(name), Kind::mistake, Reveal::hint, std::move(words), at};
  }
  static Finding pattern(FindingId name, Text words) {
    return {std::move(name), Kind::pattern, Reveal::hint, std::move(words), {}};
  }

  bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

/// Adds those that are not there already.
inline void add_findings(Findings& findings, const Findings& more) {
  for (const Finding& finding : more) {
    if (std::ranges::count(findings, finding) == 0) findings.push_back(finding);
  }
}

inline bool has_finding(const Findings& findings, const FindingId& id) {
  return std::ranges::count(findings, id, &Finding::id) > 0;
}

/// Null if there is none.
inline const Finding* first_of_kind(const Findings& findings, Finding::Kind kind) {
  const auto found = std::ranges::find(findings, kind, &Finding::kind);
  return found == findings.end() ? nullptr : &*found;
}

}  // namespace puri
