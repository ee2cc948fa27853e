#include "inputs/mutate.hpp"

#include <set>

#include "inputs/format/input_format.hpp"
#include "support/checks.hpp"

namespace puri::testing {
namespace {

using ::testing::Contains;

std::set<std::string> children_of(const std::string& text, const std::string& input,
                                  const inputs::Constants& constants = {}) {
  const InputFormat format(text);
  const inputs::Structure structure = format.structure_of(input).value();
  std::set<std::string> children;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    if (auto child = inputs::mutate(structure, seed, constants)) children.insert(std::move(*child));
  }
  return children;
}

TEST(Mutate, ReachesAProgramsConstantsAndTheirNeighbours) {
  EXPECT_THAT(children_of("n 1..10^9", "5\n", {{123'456'789}}),
              ::testing::IsSupersetOf({"123456788\n", "123456789\n", "123456790\n"}));
  EXPECT_THAT(children_of("s /[A-Z]{1,9}/", "Q\n", {.words = {"DKSH"}}), Contains("DKSH\n"));
}

TEST(Mutate, MakesOneNumberTheSumOfOthers) {
  EXPECT_THAT(children_of("a 1..10^6, b 1..10^6, c 1..10^9", "31415 27182 5\n"),
              Contains("31415 27182 58597\n"));
}

TEST(Mutate, TakesNoLongerForAHugeBound) {
  EXPECT_THAT(children_of("N 1..10^18; x 1..N", "999999999999999999\n999999999999999998\n"),
              Contains("999999999999999999\n1\n"));
}

TEST(Mutate, KeepsACountInStepWithItsList) {
  const auto children = children_of("N 1..9; A[N] 7..7", "2\n7 7\n");
  EXPECT_THAT(children, ::testing::IsSupersetOf({"1\n7\n", "3\n7 7 7\n"}));
}

}  // namespace
}  // namespace puri::testing
