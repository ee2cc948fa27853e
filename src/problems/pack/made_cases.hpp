#pragma once

#include <variant>

#include "problems/pack/maker.hpp"
#include "problems/pack/references.hpp"
#include "problems/pack/steering.hpp"
#include "problems/pack/yield.hpp"

namespace puri {

/// The cases that puri makes for a problem, from small to large. Each has the answer that the first
/// reference gave within the problem's limits. They are kept in the cache, and so is the news that
/// one could not be made. It may be used from several threads.
class MadeCases {
 public:
  /// All four must outlive it.
  MadeCases(const PackPrograms& programs, const References& references, const StoredCases& stored,
            const InputMaker& maker)
      : programs_(programs), references_(references), stored_(stored), maker_(maker) {}

  /// At most so many. Those that turn out to cost too much are left out. If a flaw of the problem
  /// rules them all out, there is one case, which is broken and says why.
  [[nodiscard]] std::size_t count(const RunContext& context) const;
  [[nodiscard]] Reply<Case> case_at(std::size_t index, const RunContext& context) const;
  /// A few dozen small ones, of every size.
  [[nodiscard]] std::vector<Case> first_cases(const RunContext& context) const;
  /// Why any of them may break a rule of the statement. Empty if nothing suggests that.
  [[nodiscard]] Text doubt_about_inputs(const RunContext& context) const;
  /// Whether there can be such cases, and nothing speaks against them.
  [[nodiscard]] bool are_trusted(const RunContext& context) const;
  /// All the small ones.
  [[nodiscard]] std::vector<Case> small_cases(const RunContext& context) const;

  /// One of the problem's own cases, grown.
  struct Grown {
    std::size_t example;
  };
  /// One that has a rare answer.
  struct Rare {
    std::size_t number;
  };
  using Order = std::variant<inputs::CaseRequest, Grown, Rare>;

 private:
  /// What the first case of a size came to.
  struct Cost {
    std::int64_t ms = 0;
    std::int64_t bytes = 0;
    bool passed_a_limit = false;
  };

  Reply<std::vector<Order>> list_orders(const RunContext& context) const;
  const Reply<std::vector<Order>>& orders(const RunContext& context) const;
  const Cost& cost_at(double size, const RunContext& context) const;
  bool is_affordable(const inputs::CaseRequest& request, const RunContext& context) const;
  const Yield& yield(const RunContext& context) const;
  Text yield_words(const RunContext& context) const;
  const Steered& steered(const RunContext& context) const;
  Reply<Case> obtain(const Order& order, const RunContext& context) const;
  Reply<Case> make(const Order& order, const RunContext& context) const;

  const PackPrograms& programs_;
  const References& references_;
  const StoredCases& stored_;
  const InputMaker& maker_;
  Once<Reply<std::vector<Order>>> orders_;
  OnceEach<double, Cost> costs_;
  Once<Yield> yield_;
  Once<Steered> steered_;
  /// Many seeds give the same short input.
  OnceEach<std::string, Reply<Execution>> short_runs_;
  /// For a problem whose cases cannot be stored.
  mutable std::mutex mutex_;
  mutable std::map<std::string, Cost> recent_costs_;
};

}  // namespace puri
