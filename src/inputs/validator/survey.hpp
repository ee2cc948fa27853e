#pragma once

#include "inputs/request.hpp"
#include "inputs/validator/satisfy.hpp"
#include "inputs/validator/search.hpp"
#include "inputs/values/shapes.hpp"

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

// dimensions.cpp: which reads of a grammar decide the size of an input. Each is found by changing
// it and seeing what else changes.
/// Gives a rule to each site of the run that is not among `known`, and adds it there: a small size
/// if it is a dimension, and otherwise its whole range. The run need not be valid.
void classify_sites(Search& search, PlanRun& tried, std::vector<Site>& known,
                    Dimensions& dimensions);

/// Adds the dimensions that only a valid input shows, drops those that now follow another, and
/// marks those that count tests. False if some size had to be given up to make the input valid.
bool complete_dimensions(PlanRun& valid, Dimensions& dimensions);

// shape_rules.cpp: which rules give each shape to the inputs of one grammar.
/// Gives the survey its `sites` and `shapes`. A site that a shape would make invalid keeps its
/// rule.
void add_shapes(Search& search, Survey& survey);

/// The plan with the shape's ways to choose, and its own sizes.
Plan in_shape(Plan plan, const Rules& shape);

// make.cpp
/// The grammar found nothing wrong with it. Nothing if no such input came of a few tries.
std::optional<Made> make_input(const Grammar& grammar, const Survey& survey,
                               const CaseRequest& request);

}  // namespace puri::inputs
