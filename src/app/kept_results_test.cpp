#include "app/kept_results.hpp"

#include "support/checks.hpp"

namespace puri::testing {
namespace {

class KeptRepair : public ::testing::Test {
 protected:
  KeptRepair() { workspace.lend_home(); }

  Sequel<Repair> search(const Words& conditions) {
    return kept_repair(toolbox.cache(), conditions, never, [&] {
      ++searches;
      return found;
    });
  }

  Workspace workspace;
  Toolbox toolbox;
  Sequel<Repair> found{.value = {.suspects = {{4, "likely"}}, .fix = Fix{.mended = "a\n"}}};
  int searches = 0;
};

TEST_F(KeptRepair, IsSoughtOnceForEachSetOfConditions) {
  search({"a"});
  const Sequel<Repair> again = search({"a"});
  EXPECT_EQ(searches, 1);
  EXPECT_EQ(again.value.suspects.at(0).line, 4);
  EXPECT_EQ(again.value.fix.value().mended, "a\n");
  search({"b"});
  EXPECT_EQ(searches, 2);
}

TEST_F(KeptRepair, IsSoughtAgainIfTheNextSearchMayGoBetter) {
  found.cut_short = true;
  EXPECT_TRUE(search({"a"}).cut_short);
  found = {.notes = {Finding::note(ids::machine_trouble, "no room")}};
  EXPECT_EQ(search({"a"}).notes.size(), 1);
  search({"a"});
  EXPECT_EQ(searches, 3);
}

}  // namespace
}  // namespace puri::testing
