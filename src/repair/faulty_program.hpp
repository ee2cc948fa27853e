#pragma once

#include "repair/screen.hpp"

namespace puri::repair {

/// One text of the program, and the edits of it that are still to be tried.
class FaultyProgram {
 public:
  /// `known` has what the diagnosis found. The cases must outlive it.
  FaultyProgram(const Task& task, std::string text, const std::deque<Case>& cases,
                const edits::Clues& known, const Stop& stop);

  [[nodiscard]] const Suite& suite() const { return suite_; }
  [[nodiscard]] const syntax::Tree& tree() const { return tree_; }
  [[nodiscard]] std::string text_with(const Edit& edit) const {
    return spliced(tree_.code(), edit.splices);
  }
  [[nodiscard]] std::size_t untried() const { return shared_.size() + alone_.size(); }
  [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

  /// Screens up to `count` of the cheapest edits, or fewer if the program is slow. What it has
  /// found is among the candidates even if it is stopped. `on_tried` hears of each batch.
  void try_next(std::size_t count, const std::function<void(std::size_t)>& on_tried,
                const Stop& stop);
  /// Puts synthesised edits first in line. It may be called once.
  void synthesise(const Stop& stop);
  /// Adds a case that has shown a candidate to be wrong, and tries the perfect candidates on it.
  void learn(const Case& test, const Stop& stop);

  std::deque<Candidate> candidates;

 private:
  using Queue = std::deque<const Edit*>;

  void line_up(const Stop& stop);
  Queue& queue_for(const Edit& edit);
  std::vector<std::vector<const Edit*>> take_batches(std::size_t count);
  std::vector<Candidate> try_batch(Batch batch, int splits_left, const Stop& stop) const;

  const Task& task_;
  syntax::Tree tree_;
  decltype(&plain_runner) make_runner_;
  std::optional<MutantRunner> unedited_;
  Suite suite_;
  edits::Clues clues_;
  std::vector<Edit> edits_;
  std::vector<Edit> synthesised_;
  /// Those that can share a build, and those that need one each.
  Queue shared_;
  Queue alone_;
};

/// From 0 to 1: how far a line is run by the failing samples, and by them alone.
double suspicion_of(const Suite& suite, std::size_t line);

}  // namespace puri::repair
