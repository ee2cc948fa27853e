#pragma once

#include <algorithm>
#include <functional>

#include "inputs/validator/plan.hpp"

// What one run of a grammar read.
namespace puri::inputs {

enum class SiteKind : std::uint8_t { number, text, end };

struct SiteFacts {
  Site site = 0;
  SiteKind kind = SiteKind::number;
  std::string name;
  /// The first that it had.
  std::string pattern;
  /// The widest bounds that it had, and the most that it took. For a text, these are lengths.
  std::int64_t low = INT64_MAX;
  std::int64_t high = INT64_MIN;
  std::int64_t largest = INT64_MIN;
  std::int64_t reads = 0;
  /// Its reads, or the characters of its texts.
  std::int64_t volume = 0;
  /// The characters that its texts or its few numbers may have. Empty if there are many.
  std::string symbols;
};

/// A check that did not hold.
struct Failure {
  /// Its line. 0 is bounds that allow no value.
  int check = 0;
  /// The reads of the last line of input before it, by their numbers.
  std::int64_t begin = 0;
  std::int64_t end = 0;
};

struct Token {
  /// An index into the sites.
  std::uint32_t site = 0;
  /// Where it stands in the text.
  std::uint32_t start = 0;
  std::uint32_t size = 0;
  std::int64_t low = 0;
  std::int64_t high = 0;
  /// For a text, its length.
  std::int64_t value = 0;
};

enum class End : std::uint8_t { complete, too_long, too_many_failures, crashed, out_of_time };

struct Transcript {
  End end = End::crashed;
  std::string text;
  std::int64_t bytes = 0;
  /// In the order of their first reads.
  std::vector<SiteFacts> sites;
  std::vector<Failure> failures;
  /// The sites that had been read by the first failure or the end, the latest first.
  std::vector<Site> recent;
  std::vector<Token> tokens;
  /// The grammar marked the start of a test.
  bool has_tests = false;
  /// What the run cost. It is not a part of what the run prints.
  std::int64_t cpu_ms = 0;

  [[nodiscard]] bool is_valid() const { return end == End::complete && failures.empty(); }

  [[nodiscard]] std::int64_t times_failed(int check) const {
    return std::ranges::count(failures, check, &Failure::check);
  }

  /// Those of a site that was never read, if it was not.
  [[nodiscard]] const SiteFacts& facts(Site site) const {
    static const SiteFacts unread;
    const auto found = std::ranges::find(sites, site, &SiteFacts::site);
    return found == sites.end() ? unread : *found;
  }
};

/// Says which inputs exist, by following a plan. It may be called from several threads.
using Grammar = std::function<Transcript(const Plan&)>;

}  // namespace puri::inputs
