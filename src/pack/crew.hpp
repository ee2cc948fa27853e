#pragma once

#include <atomic>
#include <mutex>

#include "pack/problem.hpp"
#include "program/build.hpp"

namespace puri {

/// A problem's own programs. Each is built when it is first needed, and all run in the sandbox.
/// What goes wrong with one is noted under its file's name. It may be used from several threads.
class Crew {
 public:
  enum class Flags { usual, unoptimised };

  /// The workshop must outlive it.
  Crew(const Workshop& workshop, PackProblem problem);

  [[nodiscard]] const PackProblem& problem() const { return problem_; }

  /// Builds these at the same time. Empty paths are passed over.
  void prepare(const std::vector<fs::path>& files);
  /// Null if it cannot be built.
  const Program* program(const fs::path& file, Flags flags = Flags::usual);

  /// What a generator prints; nothing if it fails.
  std::optional<std::string> generate(const fs::path& file, const std::string& seed);
  /// The validator's complaint; nothing if the input is valid or there is no validator to ask.
  std::optional<std::string> objection(const std::string& input);
  /// The same, but forgives stray whitespace as the format's own runner does, by removing it.
  std::optional<std::string> admit(std::string& input);
  /// Whether every reference contradicts the case's stored answer, so that nobody can be held to
  /// it.
  bool is_disputed(const FixedCase& test);
  /// The answer of the first reference that gives one and contradicts no stored answer. With
  /// `origin`, failures are noted.
  std::optional<std::string> solve(const std::string& input, const std::string& origin = "");
  /// Throws CheckerFailed if the checker itself fails.
  bool accepts(const Case& test, const std::string& output);

  [[nodiscard]] bool has_validator() {
    return !problem_.validator.empty() && program(problem_.validator) != nullptr;
  }

  /// Whether the validator has failed in a way that says nothing about its input.
  [[nodiscard]] bool validator_broke() const { return validator_broke_; }

  /// What all its programs have used so far.
  [[nodiscard]] std::int64_t cpu_ms() const { return cpu_ms_; }

  /// Only the first note about a file is kept.
  void note(const fs::path& file, const Text& text);
  std::vector<Text> notes();

 private:
  struct Part {
    std::mutex mutex;
    bool tried = false;
    std::optional<Program> program;
  };

  struct Disputes {
    std::mutex mutex;
    std::optional<std::vector<fs::path>> inputs;
  };

  const std::vector<fs::path>& disputes_of(const fs::path& reference);
  bool check(const Case& test, const std::string& output);
  [[noreturn]] void blame_checker();
  std::optional<Program> build_part(const fs::path& file, Flags flags);
  std::optional<Outcome> run(const fs::path& file, const Words& arguments, std::string_view input,
                             const ScratchFiles& files = {}, Flags flags = Flags::usual);
  std::optional<Outcome> run_reference(const fs::path& file, std::string_view input);
  Text how_it_failed(const fs::path& file, const Outcome& outcome);

  const Workshop& workshop_;
  const PackProblem problem_;
  std::atomic<std::int64_t> cpu_ms_ = 0;
  std::atomic<bool> validator_broke_ = false;
  std::mutex mutex_;
  std::map<fs::path, Disputes> disputes_;
  std::map<std::pair<fs::path, Flags>, Part> parts_;
  std::map<fs::path, Text> notes_;
};

/// The language that the pack format gives a problem's file; null if puri does not have it.
const Language* language_in_pack(const std::vector<Language>& languages, const PackProblem& problem,
                                 const fs::path& file);

}  // namespace puri
