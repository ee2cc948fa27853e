#include "departure/locate.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <deque>

#include "base/random.hpp"
#include "departure/fields.hpp"
#include "trace/events.hpp"

namespace puri::departure {
namespace {

using Numbers = std::vector<std::vector<int>>;
using Spell = std::function<std::string(const Numbers&)>;

// A board of which each turn raises one cell.
std::vector<Numbers> random_game(Random& random) {
  Numbers board(random.between<std::size_t>(2, 4),
                std::vector<int>(random.between<std::size_t>(2, 5)));
  for (auto& row : board) std::ranges::generate(row, [&] { return random.between(2, 9); });
  std::vector<Numbers> boards{board};
  for (int turns = random.between(3, 8); turns > 0; --turns) {
    board[random.below(board.size())][random.below(board[0].size())] += random.between(1, 5);
    boards.push_back(board);
  }
  return boards;
}

doc::Checkpoints checkpoints_for(const std::vector<Numbers>& boards) {
  doc::Checkpoints right{.parts = {{"board"}}};
  for (const Numbers& numbers : boards) {
    doc::Board board;
    for (const auto& row : numbers) board.emplace_back(row.begin(), row.end());
    right.all.push_back({.turn = right.all.size(), .boards = {board}});
  }
  return right;
}

std::string spelt(const Numbers& board) {
  std::string text = "[l";
  for (const auto& row : board) text += fmt::format(" [l {} ]", fmt::join(row, " "));
  return text + " ]";
}

// From 1, with a margin, by columns, and one less than the statement's numbers.
std::string spelt_oddly(const Numbers& board) {
  Numbers own(board[0].size() + 2, std::vector<int>(board.size() + 2, -7));
  for (std::size_t row = 0; row < board.size(); ++row) {
    for (std::size_t column = 0; column < board[0].size(); ++column)
      own[column + 1][row + 1] = board[row][column] - 1;
  }
  return spelt(own);
}

// Line 1 makes the board `g`, line 2 is the loop, and line 3 changes the board.
trace::Trace trace_for(const std::vector<Numbers>& boards, const Spell& spell) {
  std::string events = "L 1\nN 1 " + spell(boards[0]) + "\nV 0 0 1 g\n";
  trace::LoopRun loop;
  for (std::size_t turn = 1; turn < boards.size(); ++turn) {
    loop.turns.push_back(2 * turn - 1);
    events += "L 2\nL 3\nW 1 0 0 " + spell(boards[turn]) + "\n";
  }
  loop.end = 2 * boards.size() - 1;
  return {.steps = trace::read_events(events + "L 2\nL 4\n", 4, 0).steps, .loops = {loop}};
}

class Locating : public ::testing::Test {
 protected:
  PairedRun paired(const std::vector<Numbers>& right, const std::vector<Numbers>& own,
                   bool passes) {
    const trace::Trace& trace = traces_.emplace_back(trace_for(own, spell));
    rights_.emplace_back(checkpoints_for(right)).has_any_order = has_any_order;
    return {rights_.back(), trace, histories_.emplace_back(history_of(trace)), passes};
  }

  // `change` makes the program's boards of the right ones.
  std::vector<PairedRun> examples(const std::function<void(std::vector<Numbers>&)>& change =
                                      [](auto&) {}) {
    std::vector<PairedRun> runs;
    for (int i = 0; i < 8; ++i) {
      const std::vector<Numbers> right = random_game(random);
      std::vector<Numbers> own = right;
      change(own);
      runs.push_back(paired(right, own, true));
    }
    return runs;
  }

  std::optional<Departure> departure_of(const std::vector<PairedRun>& from,
                                        const std::vector<Numbers>& right,
                                        const std::vector<Numbers>& own,
                                        Source source = Source::lesson) {
    return locate(from, paired(right, own, false), source, {}, never).departure;
  }

  Random random{1};
  Spell spell = spelt;
  bool has_any_order = false;

 private:
  std::deque<doc::Checkpoints> rights_;
  std::deque<trace::Trace> traces_;
  std::deque<History> histories_;
};

TEST_F(Locating, FindsTheTurnAndTheCellInAnyLayout) {
  for (int round = 0; round < 12; ++round) {
    spell = round % 2 == 0 ? spelt : spelt_oddly;
    const std::vector<Numbers> right = random_game(random);
    const auto wrong_turn = random.between<std::size_t>(1, right.size() - 1);
    const doc::Cell cell{random.between(0, 1), random.between(0, 1)};
    std::vector<Numbers> own = right;
    for (std::size_t turn = wrong_turn; turn < own.size(); ++turn)
      own[turn][cell.row][cell.column] += 100;

    const auto found = departure_of(examples(), right, own);
    ASSERT_TRUE(found) << round;
    EXPECT_EQ(found->turn, wrong_turn);
    EXPECT_EQ(found->line, 3);
    EXPECT_EQ(found->step, 2 * wrong_turn);
    EXPECT_EQ(found->parts[0].variable, "g");
    EXPECT_EQ(found->parts[0].wrong, std::vector{cell});
    EXPECT_EQ(found->parts[0].board, checkpoints_for(own).all[wrong_turn].boards[0]);
  }
}

TEST_F(Locating, FindsNoneWhereEveryStateIsRight) {
  const std::vector<Numbers> right = random_game(random);
  EXPECT_FALSE(departure_of(examples(), right, right));
}

TEST_F(Locating, TellsOfTooFewTurnsAndOfTooMany) {
  const std::vector<Numbers> longer = random_game(random);
  const std::vector<Numbers> shorter(longer.begin(), longer.end() - 1);
  const auto stops = departure_of(examples(), longer, shorter);
  const auto goes_on = departure_of(examples(), shorter, longer);
  ASSERT_TRUE(stops && goes_on);
  EXPECT_EQ(std::pair(stops->kind, stops->turn), std::pair(Departure::Kind::stops, shorter.size()));
  EXPECT_EQ(std::pair(goes_on->kind, goes_on->turn),
            std::pair(Departure::Kind::goes_on, shorter.size()));
}

TEST_F(Locating, KeepsQuietAboutAVariableThatMeansSomethingElse) {
  const auto doubled = [](std::vector<Numbers>& boards) {
    for (Numbers& board : boards) board[0][0] *= 2;
  };
  const std::vector<Numbers> right = random_game(random);
  std::vector<Numbers> own = right;
  own.back()[1][1] += 100;
  EXPECT_FALSE(departure_of(examples(doubled), right, own));
}

TEST_F(Locating, KeepsQuietAboutAProgramThatTakesItsTurnsInAnotherOrder) {
  const auto last_comes_early = [](std::vector<Numbers>& boards) {
    boards[boards.size() - 2] = boards.back();
  };
  const std::vector<Numbers> right = random_game(random);
  std::vector<Numbers> own = right;
  last_comes_early(own);
  own.back()[0][0] += 100;
  EXPECT_TRUE(departure_of(examples(last_comes_early), right, own));
  has_any_order = true;
  EXPECT_FALSE(departure_of(examples(last_comes_early), right, own));
}

TEST_F(Locating, TrustsAReferencesVariableThatDiffersMostlyOnFailures) {
  const auto wrong_at_first = [](std::vector<Numbers> boards) {
    boards[1][0][0] += 100;
    return boards;
  };
  // One in eight of the runs that pass differs, and so many of four that fail.
  const auto departs_with = [&](int explained) {
    std::vector<PairedRun> runs;
    for (int i = 0; i < 12; ++i) {
      const std::vector<Numbers> right = random_game(random);
      const bool differs = i < 8 ? i == 0 : i - 8 < explained;
      runs.push_back(paired(right, differs ? wrong_at_first(right) : right, i < 8));
    }
    const std::vector<Numbers> right = random_game(random);
    return departure_of(runs, right, wrong_at_first(right), Source::reference).has_value();
  };
  EXPECT_TRUE(departs_with(4));
  EXPECT_FALSE(departs_with(1));
}

TEST(SortedFields, AreTheSameInAListABoardAndAMap) {
  const auto field_of = [](const std::string& spelling, Field field) {
    return trace::spelling_of(sorted_field(trace::parse_value(spelling).value(), field));
  };
  const std::string sizes = trace::spelling_of(trace::parse_value("[l 3 5 9 ]").value());
  EXPECT_EQ(field_of("[l [t 1 9 ] [t 2 3 ] [t 0 5 ] ]", {1}), sizes);
  EXPECT_EQ(field_of("[l [l [l ] [l [t 9 0 ] [t 5 0 ] ] ] [l [l [t 3 1 ] ] [l ] ] ]", {0}), sizes);
  EXPECT_EQ(field_of("[m [t 7 7 ] [l [l 0 5 ] [l 0 3 ] ] [t 8 8 ] [l [l 1 9 ] ] ]", {1, true}),
            sizes);
}

TEST_F(Locating, AsksMoreOfAReferencesVariableThanOfALessonsBoard) {
  const auto wrong_at_last = [](std::vector<Numbers>& boards) { boards.back()[1][1] += 100; };
  const std::vector<Numbers> right = random_game(random);
  std::vector<Numbers> own = right;
  wrong_at_last(own);
  EXPECT_TRUE(departure_of(examples(wrong_at_last), right, own, Source::lesson));
  EXPECT_FALSE(departure_of(examples(wrong_at_last), right, own, Source::reference));
  EXPECT_TRUE(departure_of(examples(), right, own, Source::reference));
}

}  // namespace
}  // namespace puri::departure
