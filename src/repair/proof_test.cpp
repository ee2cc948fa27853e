#include "repair/proof.hpp"

#include "support/in_memory.hpp"

namespace puri::testing {
namespace {

// Its only new inputs are 1 to 5, so one proof draws them all.
struct FewNewInputs : Doubling {
  Reply<Generated> generate(std::uint64_t seed, double, const RunContext&) const override {
    return Generated{line(1 + static_cast<long>(seed % 5))};
  }
};

class Proofs : public ::testing::Test {
 protected:
  Proofs() {
    workspace.share_builds();
    workspace.lend_home();
    history.add_failure({"7\n", "14\n"});
  }

  // Of a program that is wrong on that number alone.
  repair::Proof proof_if_wrong_on(int number) {
    const Toolbox toolbox;
    const SourceFile source =
        prepare_source("a.py", *language_of_file(toolbox.languages(), "a.py"), "print(0)\n");
    const FakeRunner runner([](long, const RunRequest&) { return printing("0"); });
    const Tester tester{problem, runner};
    const std::string text =
        "n = int(input())\nprint(2 * n + (n == " + std::to_string(number) + "))\n";
    return repair::prove({toolbox, tester, source}, text, history, never);
  }

  Workspace workspace;
  FewNewInputs problem;
  repair::ProofHistory history;
};

TEST_F(Proofs, TryAnInputThatAnEarlierEditPassed) {
  EXPECT_EQ(proof_if_wrong_on(300).failure.value().input, "300\n");
  EXPECT_EQ(proof_if_wrong_on(3).failure.value().input, "3\n");
}

TEST_F(Proofs, TryAnInputThatAnEarlierEditFailed) {
  EXPECT_EQ(proof_if_wrong_on(3).failure.value().input, "3\n");
  EXPECT_FALSE(proof_if_wrong_on(3).holds);
  const repair::Proof right = proof_if_wrong_on(0);
  EXPECT_TRUE(right.holds);
  EXPECT_EQ(right.new_cases, 4);
}

}  // namespace
}  // namespace puri::testing
