#pragma once

#include <deque>

#include "inputs/validator/plan.hpp"
#include "inputs/validator/spelling.hpp"

namespace puri::inputs {

/// Follows a plan through one run of a grammar. Sites go by their index, in the order of `add`.
class Chooser {
 public:
  /// The plan must outlive it.
  explicit Chooser(const Plan& plan) : plan_(plan) {}

  const Rule& add(Site site);

  /// `read` counts all the reads so far.
  std::int64_t number(std::size_t site, std::int64_t read, Range bounds);
  std::string text(std::size_t site, std::int64_t read, const Pattern& pattern);
  bool ends(std::size_t site);
  void end_line();

 private:
  struct State {
    Site site;
    const Rule* rule;
    /// Whether another site takes its values from this one's.
    bool is_recalled = false;
    std::int64_t reads = 0;
    std::int64_t turn = 0;
    /// For a text, its length.
    std::int64_t last = 0;
    std::string last_text;

    /// These start afresh after a count.
    std::int64_t index = 0;
    std::int64_t row = 0;
    std::int64_t column = 0;
    std::int64_t width = 0;
    std::vector<std::string> history;
    Memory memory;
  };

  [[nodiscard]] const State* state_of(Site site) const;
  [[nodiscard]] Position position_of(std::size_t site, std::int64_t read, std::int64_t width) const;
  [[nodiscard]] const std::string* listed(const State& state, const Position& position) const;
  [[nodiscard]] std::int64_t length_for(const State& state, std::uint64_t luck) const;
  bool terminates(State& state);
  void advance(std::size_t site, std::int64_t value);

  const Plan& plan_;
  std::deque<State> states_;
  /// The rest of a line that ends a loop repeats its first value, as in "0 0".
  const std::string* terminator_ = nullptr;
};

}  // namespace puri::inputs
