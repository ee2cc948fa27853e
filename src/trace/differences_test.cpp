#include "trace/differences.hpp"

#include "base/strings.hpp"
#include "support/property.hpp"
#include "trace/events.hpp"
#include "trace/state.hpp"

namespace puri::trace {
namespace {

int below(int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); }

// Few letters and lengths, so that two values often share much.
std::string any_spelling(int depth) {
  const int choice = below(depth == 0 ? 4 : 9);
  if (choice < 4) return Words{"0", "1", "~inf", '"' + repeat("a%20", 25 + below(2))}.at(choice);
  const char kind = "lllqm"[choice - 4];
  const int count = below(4) * (kind == 'm' ? 2 : 1);
  std::string text = std::string("[") + kind;
  for (int i = 0; i < count; ++i) text += " " + any_spelling(depth - 1);
  return text + (kind == 'l' && count > 0 && below(3) == 0 ? " *6 ]" : " ]");
}

std::string spelt_out(const Value& value) {
  std::string text = static_cast<char>(value.kind) + value.text + "(";
  for (std::size_t i = 0; i < value.length; ++i)
    text += spelt_out(value.items[std::min(i, value.items.size() - 1)]);
  return text + ")";
}

TEST(Differences, TurnOneValueIntoTheOther) {
  testing::expect_property([] {
    State state;
    state.apply(Change{.op = Change::Op::create, .cell = 1, .text = any_spelling(2)});
    for (int round = 0; round < 8; ++round) {
      const Value next = parse_value(any_spelling(2)).value();
      for (const Change& change : differences(state.cells[1], next, 1)) state.apply(change);
      RC_ASSERT(spelt_out(state.cells[1]) == spelt_out(next));
    }
  });
}

TEST(Differences, AQueueLosesOnlyItsFront) {
  const auto changes = differences(*parse_value("[q 1 1 2 ]"), *parse_value("[q 1 2 ]"), 1);
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(std::tuple(changes[0].index, changes[0].count, changes[0].text),
            std::tuple(0U, 1U, "[l ]"));
}

TEST(Events, AreReadUpToTheFirstThatMakesNoSense) {
  const std::string too_deep = "N 2 [l ]\nE 2 1 " + repeat("[l ", 65) + repeat("] ", 65);
  for (const std::string& last : Words{"V 9 0 1 y", "W 1 5 5 2", "N 2 01", "N 2 [m 1 ]", "P 7 0 1",
                                       "hello", std::string("N 2 1") + '\0' + "9", too_deep}) {
    const Recording recording =
        read_events("F 1 main\nN 1 4\nV 1 0 1 x\nL 99\n" + last + "\nL 1\n", 3, 0);
    ASSERT_EQ(recording.steps.size(), 2U) << last;
    EXPECT_EQ(recording.steps[1].line, 3U);
    EXPECT_TRUE(recording.was_stopped);
  }
}

}  // namespace
}  // namespace puri::trace
