#pragma once

#include <cstdint>

#include "base/finding.hpp"
#include "system/files.hpp"

// Every judgement of one file, in history.db under the data folder. docs/reference.md gives the
// tables. Any number of processes may use it at once. Failures are SystemErrors, and a file that is
// damaged, or has a later version, is never changed.
namespace puri {

struct PastAttempt {
  std::string problem;
  Text title;
  /// In seconds since 1970.
  std::int64_t time = 0;
  fs::path path;
  std::string language;
  /// Such as "AC".
  std::string verdict;
  /// Their levels are not kept.
  Findings findings;
  /// Attempts with the same bytes of source have the same number. `record_attempt` chooses it.
  std::int64_t source = 0;
};

/// What becomes of an attempt with the source and the verdict of its file's last one: it is
/// one more, or it only adds its findings to that one.
enum class Repeat { counts, amends };

void record_attempt(const PastAttempt& attempt, std::string_view source,
                    Repeat repeat = Repeat::counts);

/// The oldest first.
std::vector<PastAttempt> past_attempts();

/// The bytes of an attempt's source; empty if there is none with that number.
std::string past_source(std::int64_t number);

}  // namespace puri
