#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/random.hpp"
#include "hunt/corpus.hpp"
#include "inputs/mutate.hpp"
#include "system/packing.hpp"

namespace puri::hunt {

/// Larger inputs are slow to try, and seldom show more.
inline constexpr std::size_t largest_small_input = 2000;

/// An input that need not be valid, with what the reference did on it.
struct Spare {
  std::string input;
  Behaviour reference;
};

/// What a search starts from, and what it leaves for another.
struct Stock {
  /// These are valid.
  Words seeds;
  /// These join each generation, and cost nothing to make or to answer.
  std::vector<Spare> spares;
};

void each_field(Is<Spare> auto& spare, auto& visit) {
  visit(spare.input, spare.reference.ended_well, spare.reference.output, spare.reference.counts);
}
void each_field(Is<Stock> auto& stock, auto& visit) { visit(stock.seeds, stock.spares); }

/// Looks among small inputs for one on which a program and its reference differ. It keeps each
/// input that makes either do something new, and changes those to get the next ones. Timing decides
/// only where it stops, and what is too costly for it.
class SmallSearch {
 public:
  struct Subjects {
    const Problem& problem;
    const Watcher& reference;
    /// Without one, it only gathers inputs that exercise the reference.
    const Watcher* program = nullptr;
    /// Gives an input a real judgement, and says whether it convicts the program.
    std::function<bool(const std::string& input)> convicts;
    /// Hears how many inputs have been tried.
    std::function<void(std::size_t)> on_progress;
  };

  SmallSearch(Subjects subjects, RunContext context);

  /// It goes on until an input convicts, it has tried `most`, it finds no new ones, or it has
  /// spent that much `work_time`.
  void run(Stock stock, std::size_t most, std::chrono::microseconds budget);

  /// It has spares only if there was no program.
  [[nodiscard]] Stock gathered() const { return {corpus_.inputs(), spares_}; }
  /// The inputs on which the two agreed. A few of them may not be valid.
  [[nodiscard]] std::size_t agreed() const { return agreed_; }
  /// These two are over the same inputs.
  [[nodiscard]] const Extremes& of_program() const { return program_.extremes; }
  [[nodiscard]] const Extremes& of_reference() const { return reference_.extremes; }

 private:
  /// What it knows of one of the two programs.
  struct Side {
    std::int64_t most_us = 0;
    std::vector<std::int64_t> us_on_seeds;
    Extremes extremes;
  };
  /// Their runs on one input.
  struct Runs {
    std::string input;
    /// A spare comes with it.
    std::optional<Behaviour> reference;
    /// Only if the reference ended well.
    Behaviour program;
  };

  std::vector<Runs> next_generation(std::size_t size);
  bool is_first_sight(const std::string& input);
  void run_both(std::span<Runs> batch) const;
  bool is_counterexample(const Runs& runs);
  /// These two give false once the search is over.
  bool try_all(std::span<Runs> rest, bool are_seeds);
  bool learn_from(const Runs& runs, bool is_seed);

  Subjects subjects_;
  RunContext context_;
  inputs::Constants constants_;
  Random random_;
  Corpus corpus_;
  std::vector<Spare> spares_;
  /// The hashes of recent inputs. It is emptied when full, so a long hunt needs no more memory.
  std::unordered_set<std::size_t> seen_;
  std::unordered_set<Feature> kinds_of_difference_;
  std::chrono::microseconds start_;
  std::chrono::microseconds deadline_{0};
  std::chrono::microseconds spent_on_runs_{0};
  std::chrono::microseconds spent_on_checks_{0};
  Side reference_;
  Side program_;
  std::vector<std::int64_t> steps_on_seeds_;
  std::int64_t most_steps_ = INT64_MAX;
  std::size_t tried_ = 0;
  std::size_t agreed_ = 0;
  std::size_t slow_suspects_ = 0;
  /// The work that one input has taken on average.
  std::int64_t each_us_ = 0;
};

}  // namespace puri::hunt
