#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/run_context.hpp"
#include "base/strings.hpp"
#include "problems/lesson/checkpoints.hpp"
#include "problems/lesson/explanation.hpp"
#include "problems/mistake.hpp"
#include "problems/statement.hpp"

namespace puri {

/// What a problem can teach, beyond judging.
struct Tutor {
  /// What a person should type as input.
  Text input_format;
  std::vector<doc::Sample> samples;
  /// Takes a clean input. It is empty if the problem cannot explain one.
  std::function<doc::Explanation(const std::string& input, const RunContext&)> explain;
  doc::Lesson lesson;
  std::vector<doc::Listing> solutions;
  /// The right states on each of some clean inputs. It is empty, or gives nothing, if the
  /// lesson declares none.
  std::function<std::vector<doc::Checkpoints>(const Words& inputs, const RunContext&)> checkpoints;
};

/// A problem's lesson, and the mistakes that learners make in it.
class Teaching {
 public:
  virtual ~Teaching() = default;

  /// Null for a problem that has none.
  [[nodiscard]] virtual const Tutor* tutor() const { return nullptr; }
  /// Its models may run programs, within this context. The problem must outlive them.
  [[nodiscard]] virtual KnownMistakes known_mistakes(const RunContext&) const { return {}; }

  [[nodiscard]] bool can_explain() const { return tutor() != nullptr && tutor()->explain; }
};

}  // namespace puri
