#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "hunt/small_search.hpp"
#include "judge/judge.hpp"

namespace puri {

/// How long a hunt may go on among small inputs. If it is not set, the hunt is a brief one.
using HuntTime = std::optional<std::chrono::seconds>;

/// Looks for an input that breaks one program, which has passed its usual cases.
class Hunt {
 public:
  /// All three must outlive it.
  Hunt(const Toolbox& toolbox, const Tester& tester, const SourceFile& source)
      : toolbox_(toolbox), tester_(tester), source_(source) {}

  /// The examination, with what the hunt tried and any failure that convicts. Throws Stopped.
  Examination run(Examination examination, HuntTime time);

  /// What is special about a small counterexample that came of `run`. Throws Stopped.
  [[nodiscard]] Findings describe(const Case& counterexample) const;

 private:
  void search_families(Examination& examination);
  void search_small(const std::vector<Case>& seeds, HuntTime time, Examination& examination);
  bool convicts(Case test, Examination& examination) const;
  void show_progress(const Examination& examination, std::size_t tried) const;

  const Toolbox& toolbox_;
  const Tester& tester_;
  const SourceFile& source_;
  std::optional<hunt::Watcher> program_;
  std::optional<hunt::Watcher> reference_;
  /// Only if it found the failure.
  std::optional<hunt::SmallSearch> search_;
};

}  // namespace puri
