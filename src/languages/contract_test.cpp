#include <algorithm>
#include <set>

#include "hunt/features.hpp"
#include "problems/built_in.hpp"
#include "program/blame.hpp"
#include "program/build.hpp"
#include "program/calling.hpp"
#include "program/sandbox_runner.hpp"
#include "repair/schemata.hpp"
#include "support/checks.hpp"
#include "support/languages.hpp"
#include "trace/state.hpp"
#include "trace/tracer.hpp"

// What every language must do, for each feature that it has. Its programs are in tests/languages.
// They count the numbers that are at least K and add them up, and crash if K is 0.

namespace puri::testing {
namespace {

const Case counted{"3 5\n5 2 7\n", "2 12\n"};

class Contract : public ::testing::TestWithParam<const LanguageSupport*> {
 protected:
  void SetUp() override {
    workspace.share_builds();
    workspace.lend_home();
    if (!has_tools(language)) GTEST_SKIP() << "it is not installed";
  }

  [[nodiscard]] SourceFile source_named(const std::string& name) const {
    return read_source(fs::path(PURI_SOURCE_DIR) / "tests/languages" / name, language);
  }

  [[nodiscard]] Execution run(const SourceFile& source, const std::string& input,
                              Pace pace = Pace::fresh) const {
    const Program program = build(toolbox, source, Variant::usual, {});
    EXPECT_EQ(program.error, std::nullopt);
    return SandboxRunner(toolbox, program, limits).run({input, pace, 1000}, never);
  }

  static std::size_t line_of(const SourceFile& source, std::string_view words) {
    return 1 + std::ranges::count(source.code.substr(0, source.code.find(words)), '\n');
  }

  const LanguageSupport& support = *GetParam();
  const Language& language = language_of(support.source);
  const Limits limits{2000, 256};
  const Workspace workspace;
  const Toolbox toolbox;
};

using SlowLanguage = Contract;
using SlowRepairedLanguage = Contract;
using SlowTracedLanguage = Contract;
using SlowCalledLanguage = Contract;

TEST_P(SlowLanguage, RunsAndNamesTheLineOfACrash) {
  EXPECT_EQ(language.support, &support);
  EXPECT_TRUE(run(smallest_program(language).value(), "").clean());
  const SourceFile source = source_named(language.source);
  EXPECT_EQ(run(source, counted.input).output, counted.answer);
  // A server turns away a program that could end it.
  const Execution quick =
      run(source_in(language.source, replace_all(source.saved, "System.exit(0);", "")),
          counted.input, Pace::quick);
  EXPECT_EQ(quick.output, counted.answer);
  EXPECT_EQ(quick.by_shortcut, support.running.serve != nullptr || !language.quick_flags.empty());
  EXPECT_EQ(run(source, "1 0\n1\n").crash.line, line_of(source, "crashes"));
}

// A real build of each edit is the oracle for what the language's runner says of it.
TEST_P(SlowRepairedLanguage, RunsMutantsAsRealBuildsDo) {
  const LanguageSupport::Repairing& own = support.repairing;
  const std::size_t most_compared = own.builds_slowly ? 3 : 10;
  const auto problem = built_in_problem(engines().front());
  const SourceFile source = source_named(language.source);
  const SandboxRunner runner(toolbox, build(toolbox, source, Variant::usual, {}), limits);
  const Tester tester{*problem, runner};
  const repair::Task task{toolbox, tester, source};
  const syntax::Tree tree(source.saved, *support.reading.grammar);
  const std::size_t comparing = line_of(source, ">= k");

  const std::vector<repair::Attempt> traced{{0, &counted, 100'000, true}};
  const repair::Behaviour unedited =
      own.mutant_runner(task, tree, {}, never).value().run(traced, never).at(0);
  EXPECT_EQ(unedited.output, counted.answer);
  EXPECT_TRUE(unedited.ended_well);
  for (const std::size_t line : {comparing, comparing + 2})
    EXPECT_THAT(unedited.counts,
                ::testing::Contains(::testing::Field(&repair::LineCount::line, line)));

  const auto all = edits::edits_of(tree, *own.idioms, {}, [](const syntax::Node&) { return true; });
  std::vector<const edits::Edit*> batch;
  for (const edits::Edit& edit : all) {
    // What a wild read or write does differs from build to build.
    const bool is_defined = !support.running.has_undefined_behaviour || edit.line >= comparing;
    if (is_defined && batch.size() < 120 &&
        (own.schemata == nullptr || repair::slot_of(tree, edit, *own.schemata) != nullptr))
      batch.push_back(&edit);
  }
  const repair::MutantRunner mutants = own.mutant_runner(task, tree, batch, never).value();
  std::vector<repair::Attempt> attempts;
  for (std::size_t variant = 1; variant <= batch.size(); ++variant)
    attempts.push_back({variant, &counted, 20'000});
  const auto seen = mutants.run(attempts, never);
  std::set<std::string> outputs;
  for (std::size_t i = 0; i < batch.size() && outputs.size() < most_compared; ++i) {
    if (mutants.refused.contains(i + 1) || !outputs.insert(seen[i].output).second) continue;
    const auto plain = repair::plain_runner(task, tree, {&batch[i], 1}, never);
    const std::string text = spliced(tree.code(), batch[i]->splices);
    const std::vector<repair::Attempt> once{{0, &counted, 500'000}};
    // With no build, an edit that is not valid shows only when it is run.
    ASSERT_TRUE(plain || own.schemata == nullptr) << text;
    const repair::Behaviour real = plain ? plain->run(once, never).at(0) : repair::Behaviour();
    EXPECT_EQ(seen[i].ended_well, real.ended_well) << text;
    EXPECT_TRUE(!real.ended_well || seen[i].output == real.output) << text;
  }
  EXPECT_EQ(outputs.size(), most_compared);
}

// The three numbers are 0, 3 below and 2 above K.
TEST_P(SlowRepairedLanguage, TellsTheHuntWhatEachLineDid) {
  const auto problem = built_in_problem(engines().front());
  const SourceFile source = source_named(language.source);
  const SandboxRunner runner(toolbox, build(toolbox, source, Variant::usual, {}), limits);
  const Tester tester{*problem, runner};
  const hunt::Watcher watcher(toolbox, tester, source, {&counted, 1}, never);
  // The second run must count from nothing again.
  const repair::Behaviour seen = watcher.run(Words(2, counted.input), 500'000, never).at(1);
  EXPECT_EQ(seen.output, counted.answer);
  hunt::Extremes lines;
  lines.add(seen);
  EXPECT_EQ(lines.at(line_of(source, "total += a")).runs, 2);
  EXPECT_EQ(lines.at(line_of(source, ">= k")).runs, 3);
  EXPECT_EQ(lines.at(line_of(source, ">= k")).distances, 0b11'00'01);
}

TEST_P(SlowTracedLanguage, RecordsEachChangeOnItsLine) {
  const SourceFile source = source_named(language.source);
  const trace::Trace trace =
      trace::trace_source(toolbox, source, {counted.input, limits}, {}).trace;
  EXPECT_EQ(trace.output, counted.answer);
  EXPECT_THAT(trace.notes, ::testing::IsEmpty());
  Words totals;
  trace::State state;
  for (const trace::Step& step : trace.steps) {
    state.apply(step);
    for (const trace::Slot* slot : state.changed_by(step)) {
      if (step.line == line_of(source, "total += a"))
        totals.push_back(slot->name + "=" + state.cells[slot->cell].text);
    }
  }
  EXPECT_EQ(totals, (Words{"total=5", "total=12"}));
  ASSERT_EQ(trace.loops.size(), 1);
  EXPECT_EQ(trace.loops[0].turns.size(), 3);
}

TEST_P(SlowCalledLanguage, PassesArgumentsToTheirParameters) {
  const SourceFile source =
      source_named("solution" + fs::path(support.source).extension().string());
  const Signature signature = signature_of(source).value();
  EXPECT_EQ(signature.parameters, (Words{"numbers", "k"}));
  EXPECT_TRUE(signature.is_only_a_function());
  EXPECT_EQ(run(with_caller(source, signature, {1, 0}), "[5, [5, 2, 7]]").output,
            signature.hides_length ? "[5,7,\"…\"]\n" : "[5,7]\n");
}

TEST_P(SlowCalledLanguage, TracesTheFunction) {
  const SourceFile source =
      source_named("solution" + fs::path(support.source).extension().string());
  const SourceFile called = with_caller(source, signature_of(source).value(), {0, 1});
  const trace::Trace trace =
      trace::trace_source(toolbox, called, {"[[5, 2, 7], 5]", limits}, {}).trace;
  EXPECT_THAT(trace.output, ::testing::StartsWith("[5,7"));
  trace::State state;
  std::size_t longest = 0;
  for (const trace::Step& step : trace.steps) {
    state.apply(step);
    for (const trace::Slot* slot : state.changed_by(step)) {
      if (slot->name == "numbers") longest = std::max(longest, state.cells[slot->cell].length);
    }
  }
  EXPECT_EQ(longest, 3);
}

auto languages_that(bool (*has_it)(const LanguageSupport&)) {
  std::vector<const LanguageSupport*> chosen;
  for (const LanguageSupport* support : language_supports()) {
    if (has_it(*support)) chosen.push_back(support);
  }
  return ::testing::ValuesIn(chosen);
}

std::string extension_of(const ::testing::TestParamInfo<const LanguageSupport*>& info) {
  return fs::path(info.param->source).extension().string().substr(1);
}

INSTANTIATE_TEST_SUITE_P(, SlowLanguage,
                         languages_that([](auto& it) { return !it.source.empty(); }), extension_of);
INSTANTIATE_TEST_SUITE_P(, SlowRepairedLanguage,
                         languages_that([](auto& it) { return it.repairing.idioms != nullptr; }),
                         extension_of);
INSTANTIATE_TEST_SUITE_P(, SlowTracedLanguage,
                         languages_that([](auto& it) { return it.recorder != nullptr; }),
                         extension_of);
INSTANTIATE_TEST_SUITE_P(, SlowCalledLanguage,
                         languages_that([](auto& it) { return it.calling.signature != nullptr; }),
                         extension_of);

}  // namespace

}  // namespace puri::testing
