#include "mend/rig.hpp"

#include "mend/schemata.hpp"
#include "problem/built_in.hpp"
#include "program/sandbox_runner.hpp"
#include "support/checks.hpp"
#include "support/slips.hpp"

namespace puri::testing {
namespace {

struct RigChoice {
  std::string file;
  syntax::Dialect dialect;
  decltype(&mend::plain_rig) make;
  /// How many of the edits also get a real build.
  std::size_t compared;
};

// A real build of each edit is the oracle for what a rig says of it.
void compare_with_real_builds(const RigChoice& choice) {
  const Workspace workspace;
  workspace.share_builds();
  workspace.lend_home();
  const Toolbox toolbox;
  const auto problem = built_in_problem(engines().front());
  const SourceFile source = prepare_source(
      choice.file, *language_of_file(toolbox.languages(), choice.file),
      replace_all(counting_in(choice.file), "\" \" + total);", "\" \" + total); System.exit(0);"));
  const SandboxRunner runner(toolbox, build(toolbox, source, Variant::usual, {}),
                             problem->info().limits);
  const Tester tester{*problem, runner};
  const mend::Task task{toolbox, tester, source, choice.dialect};
  const syntax::Tree tree(source.saved, choice.dialect);
  const Case test{"3 5\n5 2 7\n", "2 12\n"};

  const std::vector<mend::Attempt> traced{{0, &test, 100'000, true}};
  const mend::Behaviour unedited =
      choice.make(task, tree, {}, never).value().run(traced, never).at(0);
  EXPECT_EQ(unedited.output, test.answer);
  EXPECT_TRUE(unedited.ended_well && unedited.lines.contains(6) && unedited.lines.contains(8));

  const auto all = edits::edits_of(tree, {}, [](const syntax::Node&) { return true; });
  std::vector<const edits::Edit*> batch;
  for (const edits::Edit& edit : all) {
    // What a wild read or write does in C differs from build to build.
    const bool is_defined = choice.dialect != syntax::Dialect::c ||
                            (edit.line >= 6 && !contains(edit.at->statement().text, "a["));
    if (is_defined && batch.size() < 120 &&
        (choice.dialect == syntax::Dialect::python || mend::slot_of(tree, edit) != nullptr))
      batch.push_back(&edit);
  }
  const mend::Rig rig = choice.make(task, tree, batch, never).value();
  std::vector<mend::Attempt> attempts;
  for (std::size_t variant = 1; variant <= batch.size(); ++variant)
    attempts.push_back({variant, &test, 20'000});
  const auto seen = rig.run(attempts, never);
  std::set<std::string> outputs;
  for (std::size_t i = 0; i < batch.size() && outputs.size() < choice.compared; ++i) {
    if (rig.refused.contains(i + 1) || !outputs.insert(seen[i].output).second) continue;
    const auto plain = mend::plain_rig(task, tree, {&batch[i], 1}, never);
    const std::string text = spliced(tree.code(), batch[i]->splices);
    ASSERT_TRUE(plain) << text;
    const std::vector<mend::Attempt> once{{0, &test, 500'000}};
    const mend::Behaviour real = plain->run(once, never).at(0);
    EXPECT_EQ(seen[i].ended_well, real.ended_well) << text;
    EXPECT_TRUE(!real.ended_well || seen[i].output == real.output) << text;
  }
  EXPECT_EQ(outputs.size(), choice.compared);
}

TEST(Rigs, RunEditsOfPythonAsRealBuildsDo) {
  compare_with_real_builds({"a.py", syntax::Dialect::python, mend::python_rig, 12});
}
TEST(Rigs, RunEditsOfCAsRealBuildsDo) {
  compare_with_real_builds({"a.c", syntax::Dialect::c, mend::native_rig, 8});
}
TEST(SlowRigs, RunEditsOfJavaAsRealBuildsDo) {
  compare_with_real_builds({"Main.java", syntax::Dialect::java, mend::java_rig, 3});
}

}  // namespace
}  // namespace puri::testing
