#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/case_files.hpp"
#include "base/limits.hpp"
#include "base/run_context.hpp"
#include "base/source.hpp"
#include "problems/lesson/explanation.hpp"
#include "problems/statement.hpp"
#include "problems/mistake.hpp"
#include "problems/reply.hpp"
#include "problems/site.hpp"
#include "problems/trust.hpp"
#include "inputs/guess/shrink.hpp"

namespace puri {

/// What a list of problems shows.
struct ProblemInfo {
  std::string id;
  Text title;
  Limits limits;
  bool can_be_judged = true;
  /// For a built-in problem: its id, an English name, and other names.
  std::vector<std::string> names;
  Text technique;
  /// How far a number may be from the answer's, absolutely or relatively.
  std::optional<double> tolerance;
  Site site = Site::unknown;
  /// The files that its judge has programs use, if not stdin and stdout.
  CaseFiles files;
};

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

/// An input as a person saved it or will type it.
struct InputFile {
  /// Whether the reader can tell that an input is complete, or waits for the end of the file.
  enum class Until { complete, end };

  /// As messages show it.
  std::string name;
  /// Called once at most, when the problem is ready to read.
  std::function<Source(Until)> open;
  /// Hears of each line above the data that is passed over.
  std::function<void(std::uint64_t line, const Text& note)> on_heading;
};

/// For whatever holds a whole input in memory.
inline constexpr std::size_t largest_input = 32'000'000;
/// For what a generator or a reference prints, and so for an output with no answer to go by.
inline constexpr std::int64_t largest_case = 128 << 20;

struct CleanInput {
  /// In the judge's exact format.
  std::string text;
  /// Whether it is within the official bounds, so that a judge could give it.
  bool official = true;
};

struct Generated {
  std::string input;
  /// False if the problem's generator chooses its own sizes.
  bool sized = true;
  bool full_size = false;
  /// The length of its longest list, or else its largest number. 0 if that is not known.
  std::int64_t items = 0;
};

/// What a problem can teach, beyond judging.
struct Tutor {
  /// What a person should type as input.
  Text input_format;
  std::vector<doc::Sample> samples;
  /// Takes a clean input. It is empty if the problem cannot explain one.
  std::function<doc::Explanation(const std::string& input, const RunContext&)> explain;
  doc::Lesson lesson;
  std::vector<doc::Listing> solutions;
};

/// The note on a counterexample that one of the problem's own cases led to.
inline constexpr const char* case_source_id = "case-source";

/// A problem, wherever it came from. Every function may be called from several threads, and for
/// several requests, at once. One that takes a context may run programs, and may throw Stopped.
class Problem {
 public:
  virtual ~Problem() = default;

  [[nodiscard]] virtual const std::string& id() const = 0;
  [[nodiscard]] virtual ProblemInfo info() const = 0;
  [[nodiscard]] virtual doc::Statement statement() const = 0;
  /// Changes whenever what the problem is made of does.
  [[nodiscard]] virtual std::string version() const { return ""; }
  /// Whether its files have changed or gone since it was opened.
  [[nodiscard]] virtual bool has_changed() const { return false; }
  /// What tells it from other problems with the same id. Empty if the id is enough.
  [[nodiscard]] virtual std::string origin() const { return ""; }
  /// What is known to be wrong with it before anything has run.
  [[nodiscard]] virtual Caveats caveats() const { return {}; }

  /// Builds, side by side, what a judgement would otherwise build as it comes to need it. Broken if
  /// no output can be checked.
  [[nodiscard]] virtual Response prepare(const RunContext&) const { return {}; }

  /// The samples come first, then the other cases from small to large.
  [[nodiscard]] virtual std::size_t case_count() const = 0;
  [[nodiscard]] virtual std::size_t sample_count() const = 0;
  /// After those come the cases that puri makes, which it takes work even to count.
  [[nodiscard]] virtual std::size_t made_count(const RunContext&) const { return 0; }
  /// Not ok if that case is left out.
  [[nodiscard]] virtual Reply<Case> case_at(std::size_t index, const RunContext&) const = 0;
  /// The answer to an input in the exact format. Rejected if the input is not valid.
  [[nodiscard]] virtual Reply<std::string> answer(const std::string& input,
                                                  const RunContext&) const = 0;
  /// The same by a shortcut, if there is one. Such an answer may count against a program only on a
  /// made case, after `verify`.
  [[nodiscard]] virtual Reply<std::string> hurried_answer(const std::string& input,
                                                          const RunContext& context) const {
    return answer(input, context);
  }
  /// Checks a case before it convicts anyone.
  [[nodiscard]] virtual Trust verify(const Case&, const Charge&, const RunContext&) const {
    return {};
  }
  /// Where a counterexample came from, for a user who thinks that it is not a fair one.
  [[nodiscard]] virtual Findings provenance(const Case&) const { return {}; }
  /// The milliseconds of CPU that its reference takes on a valid input.
  [[nodiscard]] virtual Reply<std::int64_t> time_reference(const std::string& /*input*/,
                                                           const RunContext&) const {
    return broken();
  }
  /// Whether `output` is right for the case. Ok with a caveat if the case cannot tell, and so must
  /// be set aside.
  [[nodiscard]] virtual Response check(const Case& test, const std::string& output,
                                       const RunContext&) const = 0;
  /// The input for a seed. `size` goes from 0 for the smallest to 1 for the largest, and the
  /// problem takes the nearest that it can make.
  [[nodiscard]] virtual Reply<Generated> generate(std::uint64_t seed, double size,
                                                  const RunContext&) const = 0;
  /// The same, but only from a source that follows the size closely and knows its `items`.
  [[nodiscard]] virtual Reply<Generated> scaled(std::uint64_t /*seed*/, double /*size*/,
                                                const RunContext&) const {
    return broken();
  }
  /// How to make an input simpler. Rejected, with the reason, if its inputs must not be shrunk.
  [[nodiscard]] virtual Reply<Simplify> simplifier(const RunContext&) const = 0;

  /// Whether a file has the exact format and is within the official bounds.
  [[nodiscard]] virtual Response validate(const InputFile&, const RunContext&) const = 0;
  /// These two forgive the ways in which people save and type.
  [[nodiscard]] virtual Reply<CleanInput> clean(const InputFile&, const RunContext&) const = 0;
  [[nodiscard]] virtual Reply<std::string> solve(const InputFile&, const RunContext&) const = 0;

  /// If it asks for a `solution` function, the names of its parameters. A case is then the JSON
  /// array of the arguments, and an answer is the JSON of the result.
  [[nodiscard]] virtual std::optional<std::vector<std::string>> parameters() const {
    return std::nullopt;
  }

  /// The same as its reference declares them. Empty if it has none, and then their order is a
  /// guess.
  [[nodiscard]] virtual std::vector<std::string> reference_parameters() const { return {}; }

  /// The language that the problem gives one of its own files. Empty for any other file.
  [[nodiscard]] virtual std::string language_of(const std::filesystem::path&) const { return ""; }

  /// Null for a problem that has none.
  [[nodiscard]] virtual const Tutor* tutor() const { return nullptr; }
  /// Its models may run programs, within this context. The problem must outlive them.
  [[nodiscard]] virtual KnownMistakes known_mistakes(const RunContext&) const { return {}; }
};

inline bool can_explain(const Problem& problem) {
  return problem.tutor() != nullptr && problem.tutor()->explain;
}

}  // namespace puri
