#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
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

/// What a search starts from, and what it leaves for another.
struct Stock {
  /// These are valid.
  Words seeds;
  /// These need not be. They join each generation, and cost nothing to make.
  Words spares;
};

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

  /// It goes on until an input convicts, it has tried `most`, it finds no new ones, or it is late.
  void run(const Stock& stock, std::size_t most, const Stop& is_late);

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
    Behaviour reference;
    Behaviour program;
  };

  Words next_generation(std::size_t size);
  bool is_first_sight(const std::string& input);
  [[nodiscard]] std::vector<Runs> run_both(std::span<const std::string> inputs) const;
  bool is_counterexample(const std::string& input, const Runs& runs);
  /// These two give false once the search is over.
  bool try_all(const Words& inputs, bool are_seeds, const Stop& is_late);
  bool learn_from(const std::string& input, bool is_seed, const Runs& runs);

  Subjects subjects_;
  RunContext context_;
  inputs::Constants constants_;
  Random random_;
  Corpus corpus_;
  Words spares_;
  /// The hashes of recent inputs. It is emptied when full, so a long hunt needs no more memory.
  std::unordered_set<std::size_t> seen_;
  std::unordered_set<Feature> kinds_of_difference_;
  std::chrono::microseconds start_;
  std::chrono::microseconds spent_on_checks_{0};
  Side reference_;
  Side program_;
  std::vector<std::int64_t> steps_on_seeds_;
  std::int64_t most_steps_ = INT64_MAX;
  std::size_t tried_ = 0;
  std::size_t agreed_ = 0;
  std::size_t slow_suspects_ = 0;
  /// The work that one input has lately taken.
  std::int64_t each_us_ = 0;
};

}  // namespace puri::hunt
