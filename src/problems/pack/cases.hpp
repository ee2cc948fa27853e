#pragma once

#include <map>
#include <mutex>

#include "problems/pack/references.hpp"
#include "problems/pack/stored_cases.hpp"
#include "system/spool.hpp"

namespace puri {

/// A problem's cases, each made when it is first asked for: the samples, the other fixed cases,
/// the generators' cases for seeds from 1, then the single generators', which are usually the
/// largest. Those that have been made are kept on disk: in the cache if they may be, and otherwise
/// for as long as this lives. It may be used from several threads.
class PackCases {
 public:
  /// The first three must outlive it. Seeds are left out once their cases have cost `budget_ms`.
  PackCases(const PackPrograms& programs, const References& references, const StoredCases& stored,
            std::int64_t budget_ms = 10'000)
      : programs_(programs), references_(references), stored_(stored), budget_ms_(budget_ms) {}

  [[nodiscard]] std::size_t count() const;
  [[nodiscard]] std::size_t sample_count() const;
  [[nodiscard]] Reply<Case> case_at(std::size_t index, const RunContext& context) const;

 private:
  struct Kept {
    Status status;
    CaseKind kind;
    bool full_size;
    Spool::Place input;
    Spool::Place answer;
    Caveats caveats;
  };

  [[nodiscard]] Reply<Case> obtain(std::size_t index, const RunContext& context) const;
  [[nodiscard]] bool is_worth_making(std::uint64_t seed, const Stop& stop) const;
  void keep(std::size_t index, const Reply<Case>& test) const;

  const PackPrograms& programs_;
  const References& references_;
  const StoredCases& stored_;
  const std::int64_t budget_ms_;
  mutable Spool spool_{512 << 20};
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, Kept> kept_;
  /// What the generators' seeds have cost, and what has come of them.
  mutable std::int64_t spent_ms_ = 0;
  mutable bool has_sought_limit_ = false;
  mutable std::optional<std::uint64_t> seed_limit_;
  mutable std::size_t good_seeds_ = 0;
  mutable std::size_t bad_seeds_ = 0;
};

}  // namespace puri
