#pragma once

#include "inputs/shape_list.hpp"
#include "inputs/validator/satisfy.hpp"

namespace puri::inputs {

/// A number that decides how large an input is.
struct Dimension {
  enum class Kind : std::uint8_t {
    /// How many things follow.
    count,
    /// Of a text.
    length,
    /// Of a loop that a terminator or the end of the file closes.
    turns,
    /// It bounds other numbers, or the input has nothing but a few numbers.
    magnitude,
  };

  Site site = 0;
  Kind kind = Kind::count;
  /// Each thing is a whole test. The largest input has one long test, and another has many.
  bool counts_tests = false;
  /// Its value in the largest input.
  std::int64_t top = 0;
  /// The sites that are read more as it grows.
  std::vector<Site> governs;
};

using Dimensions = std::vector<Dimension>;

/// What a search has learnt of a grammar. Each of its plans gives a valid input.
struct Survey {
  /// As in an input of modest size.
  std::vector<SiteFacts> sites;
  Dimensions dimensions;
  Plan small;
  Plan largest;
  /// If the dimensions cannot all be at their most together, this favours the later ones.
  std::optional<Plan> wide;
  /// Many short tests.
  std::optional<Plan> many;
  /// For each of `shape_count`, the rules that give that shape and keep an input valid.
  std::vector<Rules> shapes;
  /// `largest` is as large as the grammar allows.
  bool is_full = false;
  std::int64_t largest_bytes = 0;
};

/// Nothing if no valid input was found. The work is bounded.
std::optional<Survey> survey_of(const Grammar& grammar, const SourceHints& hints);

bool has_dimension(const Dimensions& dimensions, Site site, Dimension::Kind kind);
/// Where a plan has the dimension's size.
std::int64_t& size_in(Plan& plan, const Dimension& dimension);
/// The size that it had in a run.
std::int64_t size_reached(const Plan& plan, const Transcript& run, const Dimension& dimension);

}  // namespace puri::inputs
