#pragma once

#include <span>

#include "repair/synthesis/terms.hpp"
#include "trace/trace.hpp"

// What an expression of the program came to each time that it ran, and what was at hand then.
namespace puri::synthesis {

/// One run of the program.
struct Observed {
  const trace::Trace& trace;
  bool fails = false;
  /// If the output and the answer are one whole number each.
  std::optional<std::int64_t> output;
  std::optional<std::int64_t> answer;
};

struct Observation {
  /// The rows of one run.
  struct Group {
    std::size_t begin = 0;
    std::size_t end = 0;
    const Observed* run = nullptr;
  };

  /// Only the runs that came to it, and not too often.
  std::vector<Group> groups;
  /// Its own values, with 0 and 1 for a condition.
  Column own;
  /// The variables and items that were whole numbers each time, and a few constants.
  std::vector<Term> leaves;
};

/// Whether a trace shows its values: it is the condition of an `if`, all that is assigned to a
/// name or added to one, or the answer that is given.
bool is_observable(const edits::Editor& editor, const syntax::Node& node);

Observation observe(const edits::Editor& editor, const syntax::Node& site,
                    std::span<const Observed> runs);

/// Nothing if the text is more or less than one whole number.
std::optional<std::int64_t> only_number_in(std::string_view text);

}  // namespace puri::synthesis
