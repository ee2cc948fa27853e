#pragma once

#include <map>
#include <mutex>

#include "pack/references.hpp"

namespace puri {

/// A problem's cases, each made when it is first asked for: the samples, the other fixed cases,
/// the generators' cases for seeds from 1, then the single generators', which are usually the
/// largest. It may be used from several threads.
class PackCases {
 public:
  /// Where one case comes from.
  struct Origin {
    FixedCase source;
    CaseKind kind;
    /// A file, or a single generator, has none.
    std::optional<std::uint64_t> seed;
    /// It is left out once the problem's programs have used up their time.
    bool spare = false;
  };

  /// Both must outlive it.
  PackCases(const PackPrograms& programs, const References& references);

  [[nodiscard]] const std::vector<Origin>& origins() const { return origins_; }
  [[nodiscard]] Reply<Case> case_at(std::size_t index, const RunContext& context) const;

 private:
  [[nodiscard]] Reply<Case> make_case(const Origin& origin, const RunContext& context) const;

  const PackPrograms& programs_;
  const References& references_;
  const std::vector<Origin> origins_;
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, Reply<Case>> made_;
  mutable std::size_t kept_bytes_ = 0;
  /// What the programs had used when the generators started.
  mutable std::optional<std::int64_t> first_seed_ms_;
};

}  // namespace puri
