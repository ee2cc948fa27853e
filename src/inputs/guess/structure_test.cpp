#include <set>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "inputs/guess/tokens.hpp"
#include "support/guessing.hpp"
#include "support/property.hpp"

namespace puri {
namespace {

// Small numbers on short lines, so that many of them seem to count something.
TEST(UnknownFormat, EveryCandidateOfAnyTextIsSimpler) {
  testing::expect_property([](std::uint64_t seed) {
    Random random(seed);
    const std::array pieces{"0", "1",  "2",  "2",   "3", "3",
                            "4", "-1", "ab", "010", "",  "9223372036854775807"};
    std::string input;
    for (std::size_t i = random.below(24); i > 0; --i)
      input.append(pieces.at(random.below(pieces.size()))).append(random.one_in(2) ? " " : "\n");
    input += "\n";
    RC_ASSERT(assemble(tokenise(input)) == input);
    for (const Candidate& candidate : simplify_by_guess(input))
      RC_ASSERT(is_simpler(candidate().value_or(""), input));
  });
}

// Its ten lines also look like two cases of five.
TEST(UnknownFormat, ACountIsFollowedPastAWrongGuessAtTheCases) {
  std::set<std::string> simpler;
  for (const Candidate& candidate : simplify_by_guess("2\n3 1\n1 3\n2 7\n" + repeat("1 2\n", 7)))
    simpler.insert(candidate().value_or(""));
  EXPECT_TRUE(simpler.contains("2\n3 1\n1 3\n2 6\n" + repeat("1 2\n", 6)));
}

}  // namespace
}  // namespace puri
