#pragma once

#include <optional>
#include <string>
#include <variant>

#include "base/engine.hpp"
#include "base/once.hpp"
#include "pack/files.hpp"
#include "problem/infer.hpp"
#include "store/packs.hpp"

namespace puri {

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
};

/// Folders that the user has named for this session. Either may be empty.
struct Places {
  /// A pack that need not have been added.
  fs::path packs;
  /// Headers for problems' own programs.
  fs::path include;
};

/// The problems that can be named. A built-in one wins a clash of ids, then the user's own,
/// then those of `Places::packs`, then the packs in the order in which they were added. It reads
/// the record of packs once, so each request has a new one.
class Catalogue {
 public:
  explicit Catalogue(Places places) : places_(std::move(places)) {}

  /// Throws UsageError, with the nearest names, for an unknown problem.
  [[nodiscard]] std::variant<Engine, ProblemFiles> find(const ProblemChoice& choice) const;
  [[nodiscard]] bool knows(const std::string& name) const;
  [[nodiscard]] bool is_in_a_pack(const std::string& id) const;
  [[nodiscard]] std::string id_of(const ProblemChoice& choice) const;
  /// The built-in problems, then the packs', each in order of number.
  [[nodiscard]] std::vector<ProblemInfo> everything() const;

  /// The catalogue must outlive it.
  [[nodiscard]] FindProblem finder() const;
  /// The problem that a source's path names.
  [[nodiscard]] Inference infer(const fs::path& source) const;

  /// Adds the headers of `Places::include`.
  [[nodiscard]] ProblemFiles with_headers(ProblemFiles files) const;

 private:
  [[nodiscard]] const std::vector<Pack>& packs() const;
  [[nodiscard]] std::optional<ProblemFiles> find_in_packs(const std::string& id) const;
  [[nodiscard]] std::optional<ProblemFiles> find_added(const std::string& id) const;

  Places places_;
  Once<std::vector<Pack>> packs_;
};

/// " Did you mean …?", or nothing if no candidate is near.
Text did_you_mean(const std::string& word, const std::vector<std::string>& candidates);

}  // namespace puri
