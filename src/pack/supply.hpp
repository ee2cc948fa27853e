#pragma once

#include <map>
#include <mutex>

#include "pack/crew.hpp"

namespace puri {

/// A problem's cases, each made when it is first asked for: the samples, the other fixed cases,
/// the generators' cases for seeds from 1, then the single generators', which are usually the
/// largest. It may be used from several threads.
class Supply {
 public:
  /// Where one case comes from.
  struct Origin {
    FixedCase source;
    CaseKind kind;
    /// Empty for a file, or a single generator.
    std::string seed;
    /// It is left out once the problem's programs have used up their time.
    bool spare = false;
  };

  /// The crew must outlive it.
  explicit Supply(Crew& crew);

  [[nodiscard]] const std::vector<Origin>& origins() const { return origins_; }
  /// Nothing if the case is unusable, which the crew notes, or is spared.
  std::optional<Case> case_at(std::size_t index);

 private:
  Crew& crew_;
  const std::vector<Origin> origins_;
  std::mutex mutex_;
  std::map<std::size_t, std::optional<Case>> made_;
  std::size_t kept_bytes_ = 0;
  /// What the crew had used when the generators started.
  std::optional<std::int64_t> first_seed_ms_;
};

}  // namespace puri
