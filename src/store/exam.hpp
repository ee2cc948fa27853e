#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/strings.hpp"

// The latest mock test, in exam/ under the data folder. docs/reference.md gives the format.
// Failures are SystemErrors, and a record that is damaged, or has a later version, is never
// changed.
namespace puri {

/// Something that the learner did with one of the test's problems.
struct ExamEvent {
  enum class Kind { opened, ran, judged };

  Kind kind = Kind::opened;
  std::string problem;
  /// In seconds since 1970, as all times here are.
  std::int64_t time = 0;
  /// The rest is only for a judgement.
  bool solves = false;
  std::string file;
  std::string language;
};

struct ExamRecord {
  Words problems;
  std::int64_t start = 0;
  /// When the time is up, or when the test was ended before that.
  std::int64_t end = 0;
  std::vector<ExamEvent> events;
};

std::optional<ExamRecord> stored_exam();

/// Stores what `change` leaves. No other process changes the record meanwhile.
void change_exam(const std::function<void(std::optional<ExamRecord>&)>& change);

/// The last source that was judged for the problem at this place among the test's.
void keep_exam_source(std::size_t place, std::string_view source);
std::string exam_source(std::size_t place);

}  // namespace puri
