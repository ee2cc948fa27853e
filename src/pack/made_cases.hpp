#pragma once

#include <variant>

#include "pack/maker.hpp"
#include "pack/references.hpp"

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

  [[nodiscard]] std::size_t count(const RunContext& context) const;
  [[nodiscard]] Reply<Case> case_at(std::size_t index, const RunContext& context) const;

 private:
  /// A wish, or the number of an example to grow.
  using Order = std::variant<inputs::Wish, std::size_t>;

  const std::vector<Order>& orders(const RunContext& context) const;
  std::size_t large_count(const inputs::Survey& survey, const RunContext& context) const;
  Reply<Case> obtain(const Order& order, const RunContext& context) const;
  Reply<Case> make(const Order& order, const RunContext& context) const;

  const PackPrograms& programs_;
  const References& references_;
  const StoredCases& stored_;
  const InputMaker& maker_;
  Once<std::vector<Order>> orders_;
};

}  // namespace puri
