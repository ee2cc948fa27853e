#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/run_context.hpp"
#include "problems/reply.hpp"

namespace puri {

/// An `unanswered` case takes any output: it can show only a crash or a broken limit. A `made` one
/// is puri's own work, which the problem's author never saw.
enum class CaseKind { saved, sample, designed, fixed, generated, unanswered, made };

/// Whether a case of this kind is left out of the count when its input has come before.
inline bool counts_once(CaseKind kind) {
  return kind == CaseKind::generated || kind == CaseKind::unanswered || kind == CaseKind::made;
}

struct Case {
  std::string input;
  std::string answer;
  CaseKind kind = CaseKind::generated;
  /// It is as large as the problem allows.
  bool full_size = false;
  /// Set if puri made it, even if it has been saved since. With this seed, `scaled` gives its
  /// shape at other sizes.
  std::optional<std::uint64_t> made_from;
  /// The name of the problem's file or generator that gave the input, or the one that it was shrunk
  /// from.
  std::string source;
  /// The answer is from a file, and not from a reference.
  bool has_stored_answer = false;
};

/// For what a generator or a reference prints, and so for an output with no answer to go by.
inline constexpr std::int64_t largest_case = 128 << 20;

/// The cases that a program is judged on.
class CaseSet {
 public:
  virtual ~CaseSet() = default;

  /// Builds, side by side, what a judgement would otherwise build as it comes to need it. Broken if
  /// no output can be checked.
  [[nodiscard]] virtual Response prepare(const RunContext&) const { return {}; }

  /// The samples come first, then the other cases from small to large.
  [[nodiscard]] virtual std::size_t count() const = 0;
  [[nodiscard]] virtual std::size_t sample_count() const = 0;
  /// After those come the cases that puri makes, which it takes work even to count.
  [[nodiscard]] virtual std::size_t made_count(const RunContext&) const { return 0; }
  /// Not ok if that case is left out.
  [[nodiscard]] virtual Reply<Case> at(std::size_t index, const RunContext&) const = 0;

  /// Where a counterexample came from, for a user who thinks that it is not a fair one.
  [[nodiscard]] virtual Findings provenance(const Case&) const { return {}; }
};

}  // namespace puri
