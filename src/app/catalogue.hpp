#pragma once

#include <optional>
#include <string>
#include <variant>

#include "base/engine.hpp"
#include "base/once.hpp"
#include "problems/infer.hpp"
#include "problems/lesson/tracks.hpp"
#include "problems/pack/files.hpp"
#include "program/toolbox.hpp"
#include "store/packs.hpp"

namespace puri {

/// A format, and where it was given.
struct FormatText {
  std::string text;
  /// As messages show it.
  std::string name;
};

/// A problem as a request names it.
struct ProblemChoice {
  /// A number, a name or a folder. A use that has a source may take it from the path instead.
  std::string name;
  /// Stands in for the problem's own references.
  fs::path reference;
  /// How many cases to generate. If not set, as many as are quick to make.
  std::optional<std::size_t> generated_cases;
  LimitChoice limits;
  std::optional<double> tolerance;
  /// Stands in for the problem's own format, validator and generators.
  std::optional<FormatText> format;
};

/// Folders that the user has named for this session. Either may be empty.
struct Places {
  /// A pack that need not have been added.
  fs::path packs;
  /// Headers for problems' own programs.
  fs::path include;
};

struct FoundProblem {
  std::variant<Engine, ProblemFiles> problem;
  /// For a built-in problem, a pack's copy of it, whose cases are tried too.
  std::optional<ProblemFiles> lender;
  /// Why that copy could not be looked for.
  Caveats caveats;
};

/// The problems that can be named. One with an engine wins a clash of ids, then the user's own,
/// then those of `Places::packs`, then the packs in the order in which they were added. The course
/// comes before any of those that is a copy of the same problem, and otherwise last. It reads the
/// record of packs once, so each request has a new one.
class Catalogue {
 public:
  /// The toolbox must outlive it.
  Catalogue(Places places, const Toolbox& toolbox)
      : places_(std::move(places)), toolbox_(toolbox) {}

  /// Throws UsageError, with the nearest names, for an unknown problem.
  [[nodiscard]] FoundProblem find(const ProblemChoice& choice) const;
  [[nodiscard]] bool knows(const std::string& name) const;
  [[nodiscard]] bool is_in_a_pack(const std::string& id) const;
  [[nodiscard]] std::string id_of(const ProblemChoice& choice) const;
  /// Each id once, with what a list shows of it.
  [[nodiscard]] std::vector<ProblemInfo> everything() const;
  /// Nothing for an unknown id.
  [[nodiscard]] std::optional<ProblemInfo> info(const std::string& id) const;
  /// The course's, then the packs'. `on_fault` hears of each file that cannot be used.
  [[nodiscard]] std::vector<lesson::Track> tracks(
      const std::function<void(const Text&)>& on_fault) const;

  /// The catalogue must outlive it.
  [[nodiscard]] FindProblem finder() const;
  /// The problem that a source's path names.
  [[nodiscard]] Inference infer(const fs::path& source) const;

  /// The name itself, unless it is a number that Programmers has too. Then the source decides, if
  /// there is one. Throws UsageError if that leaves it open.
  [[nodiscard]] std::string settled(const std::string& name, const fs::path& source = {}) const;

  /// Adds the headers of `Places::include`.
  [[nodiscard]] ProblemFiles with_headers(ProblemFiles files) const;

 private:
  /// The added problem that has the id of a built-in one, if there is any.
  using Namesake = Reply<std::optional<ProblemFiles>>;

  [[nodiscard]] const std::vector<Pack>& packs() const;
  [[nodiscard]] std::optional<ProblemFiles> find_in_packs(const std::string& id) const;
  [[nodiscard]] std::optional<ProblemFiles> find_added(const std::string& id) const;
  [[nodiscard]] Namesake find_namesake(const std::string& id) const;
  [[nodiscard]] FoundProblem from_course(const std::string& id, Namesake added) const;
  [[nodiscard]] std::optional<FoundProblem> find_by_name(const std::string& name) const;

  Places places_;
  const Toolbox& toolbox_;
  Once<std::vector<Pack>> packs_;
};

/// For a file in any language. It is unknown if the file cannot be read, or has signs of both.
Form form_of(const Toolbox& toolbox, const fs::path& source);

/// " Did you mean …?", or nothing if no candidate is near.
Text did_you_mean(const std::string& word, const std::vector<std::string>& candidates);

}  // namespace puri
