#pragma once

#include "repair/faulty_program.hpp"
#include "repair/proof.hpp"

namespace puri::repair {

/// A text of the program that has been proved right.
struct ProvedEdit {
  std::string text;
  /// Why it matters, for one edit or for two. The second was made on the text with the first.
  std::vector<Text> reasons;
  std::size_t line;
  Proof proof;
  /// Those of the last edit.
  syntax::Splices splices;
};

/// Tries edits from the likeliest on, until one or two of them are proved to mend the program.
class Search {
 public:
  Search(const Task& task, edits::Clues known) : task_(task), known_(std::move(known)) {}

  /// Throws Stopped, and what has been found by then stays. `hurry` ends only the trying of
  /// further edits, which leaves time to prove one.
  void run(const std::string& text, const Case& counterexample, const Stop& hurry,
           const Stop& stop);

  std::optional<FaultyProgram> faulty;
  std::optional<ProvedEdit> proved_edit;
  std::size_t tried = 0;
  Lack lack = Lack::nothing;

 private:
  void try_wave(FaultyProgram& current, std::size_t count, const Stop& hurry, const Stop& stop);
  void try_pairs(std::size_t count, const Stop& hurry, const Stop& stop);
  void drop_first_if_needless(const Edit& first, const Stop& stop);
  [[nodiscard]] bool is_over() const { return proved_edit || lack != Lack::nothing; }

  const Task& task_;
  edits::Clues known_;
  std::deque<Case> cases_;
  ProofHistory history_;
  /// The first edits that a second has been sought for.
  std::set<const Edit*> paired_;
};

}  // namespace puri::repair
