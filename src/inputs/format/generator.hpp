#pragma once

#include <set>

#include "base/strings.hpp"
#include "inputs/format/solve_condition.hpp"
#include "inputs/format/targets.hpp"

namespace puri::formats {

/// Draws the values of one input in order, and goes back where it finds no value that fits. What it
/// draws may still break a property, so the result has to be checked. generator.cpp has the lists
/// and rows, and draw_values.cpp has what is in them.
class InputGenerator {
 public:
  /// Thrown when the search has taken too long.
  struct Spent {};
  /// Thrown when the input would have over `most_values`.
  struct TooLarge {
    const Item* item;
  };

  /// The format must outlive it. In a rehearsal only the first element of each list is drawn,
  /// which is enough to tell how large the input would be.
  InputGenerator(const Format& format, const inputs::CaseRequest& request, std::int64_t most_steps,
                 bool is_rehearsal = false);

  /// `slack` is as for `DrawTargets`.
  bool draw(Value& input, int slack);

  [[nodiscard]] bool is_full() const { return is_full_; }
  [[nodiscard]] bool has_lists() const { return targets_.has_lists(); }
  /// The last for which no value was found.
  [[nodiscard]] const Item* culprit() const { return culprit_; }

 private:
  /// What is left of a bound on a sum, as the rows that follow use it up.
  struct Quota {
    const Expr* term;
    Number least;
    Number most;
  };

  /// What the values of one item have in common. For a field, it lasts from row to row.
  struct Series {
    inputs::Position position;
    inputs::Memory memory;
    std::unordered_set<std::uint64_t> seen;
    /// Its first few words.
    Words words;
    std::optional<Quota> quota;
    bool is_lone = true;
    /// What its next value must be, and what it had best be.
    std::optional<std::int64_t> dictated;
    std::optional<std::int64_t> suggested;
    Range bounds;
  };

  /// The edges of one graph so far.
  struct Edges {
    Range vertices;
    inputs::Rule rule;
    inputs::Memory memory;
    std::int64_t proposed = 0;
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
  };

  std::uint64_t luck() { return inputs::mix(seed_, ++draws_); }
  void count_values(const Item& item, Number more);
  bool fail(const Item& item);
  bool advise(const Expr& expr, std::int64_t value, bool keeps_full);

  bool row(const Part& part, Value& value, int most_failures);
  bool whole(const Item& item, Value& value);
  void start_series(const Item& item);
  bool list(const Item& item, Value& value, std::size_t level);
  bool has_room(const Item& item, std::int64_t length, std::optional<Edges>& edges);
  bool element(const Item& item, Value& value, Edges* edges);
  bool group_row(const Item& item, Value& value, Edges* edges);
  void arrange(const Item& item, Value& value);

  void propose_edge(const Item& item, Edges& edges, int turn,
                    std::pair<std::int64_t, std::int64_t>& ends);
  bool number(const Item& item, Value& value);
  std::int64_t wanted_number(const Item& item, Range bounds);
  Range within_quota(Series& series, Range bounds);
  bool pick(const Item& item, Value& value);
  bool word(const Item& item, Value& value);
  const std::string* earlier_word(const Item& item);
  std::string text_for(const Item& item, inputs::Pattern pattern, int slack);
  bool accepts(const Item& item, const Value& value);
  void take(const Item& item, const Value& value);
  void use_up(Quota& quota);

  const Format& format_;
  DrawTargets targets_;
  Scope scope_;
  std::vector<Series> series_;
  std::uint64_t seed_;
  std::int64_t most_steps_;
  bool is_rehearsal_;
  std::uint64_t draws_ = 0;
  Number values_ = 0;
  int slack_ = 0;
  bool is_full_ = false;
  const Item* culprit_ = nullptr;
  /// An earlier number that must be drawn again, with the value that has been dictated for it.
  std::optional<Slot> advised_;
  /// What the cells that were last drawn could have been.
  std::vector<std::int64_t> symbols_;
};

}  // namespace puri::formats
