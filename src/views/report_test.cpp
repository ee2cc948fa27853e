#include "views/report.hpp"

#include "support/judging.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"
#include "views/terminal/views.hpp"

namespace puri::testing {
namespace {

// Each secret is named for the level that gives it away.
Report report_at(Reveal reveal) {
  const doc::Table figure{{"column"}, {{"cell"}}};
  Text both = "secret-hint";
  both.ko += " 힌트";
  return report_of(
      {"1080", "Matrix", "a.py", "python", "Python 3", {2000, 128}, true, true},
      {{Verdict::RE,
        "KeyError",
        "",
        {},
        {{CaseKind::sample, 2}, {CaseKind::fixed, 1}},
        31,
        9120,
        true},
       Counterexample{{"secret-input", "secret-input", CaseKind::fixed},
                      "secret-input \xFF",
                      true,
                      Difference{3, 4},
                      "secret-input",
                      {CrashKind::other, "KeyError", "secret-input", 7},
                      true,
                      4,
                      "secret-input.txt",
                      true},
       {Finding::note(FindingId("n"), "secret-verdict", 1),
        Finding::mistake(FindingId("secret-hint"), both, 2), Finding::pattern(FindingId("p"), both),
        Finding::hint(FindingId("h"), both)},
       Divergence{"secret-trace", figure, figure},
       std::nullopt},
      reveal,
      {Repair{{{1, "secret-line"}},
              false,
              Fix{{1}, "secret-fix", "secret-fix", {{'+', 1, "secret-fix"}}, "secret-fix"},
              {"secret-line"}}});
}

TEST(Reports, NoViewShowsWhatIsPastItsLevel) {
  const Words levels{"verdict", "input", "hint", "line", "trace", "fix"};
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const Report report = report_at(static_cast<Reveal>(level));
    for (const std::string& view :
         {report_json(report, Locale::en), report_bytes(report), report_text(report, {}),
          report_html(report, Locale::ko).page("", Locale::ko)}) {
      for (std::size_t i = 0; i < levels.size(); ++i)
        EXPECT_EQ(contains(view, "secret-" + levels[i]), i <= level) << levels[i] << level;
    }
  }
}

TEST(Reports, ThePageGivesAMistakesSentenceAndNotItsId) {
  const Report report{
      .ruling = {.verdict = Verdict::WA},
      .findings = {Finding::mistake(FindingId("no-reset"), "A count is left over.")}};
  EXPECT_THAT(report_html(report, Locale::en).markup(),
              AllOf(HasSubstr("<h3>Likely mistake</h3><p>A count is left over.</p>"),
                    Not(HasSubstr("no-reset"))));
}

TEST(Reports, TheMendedTwinIsPartOfTheFix) {
  const SharedTracing both = std::make_shared<trace::Tracing>(trace::Tracing{{}, trace::Twin()});
  EXPECT_FALSE(report_of({}, {}, Reveal::trace, {}, {both}).tracing->twin);
  EXPECT_TRUE(report_of({}, {}, Reveal::fix, {}, {both}).tracing->twin);
}

TEST(Reports, OnlyASlowMethodInPythonIsPointedToPyPy) {
  const auto advice = [](const std::string& language, const std::string& finding) {
    return report_json({.submission = {.language = language},
                        .ruling = {.verdict = Verdict::TLE},
                        .findings = {Finding::hint(FindingId(finding), "why")}},
                       Locale::en);
  };
  EXPECT_THAT(advice("python", "too-slow"), HasSubstr("--lang pypy"));
  EXPECT_THAT(advice("python", "endless-loop"), Not(HasSubstr("--lang pypy")));
  EXPECT_THAT(advice("cpp", "too-slow"), Not(HasSubstr("--lang pypy")));
}

TEST(Reports, FindingsAreDataAndTheOlderFieldsAreWordedFromThem) {
  const Json json = Json::parse(report_json(report_at(Reveal::hint), Locale::en));
  EXPECT_EQ(json["findings"][0].dump(),
            R"({"id":"n","line":1,"text":"secret-verdict","kind":"note","reveal":"verdict"})");
  EXPECT_TRUE(json["findings"][3]["line"].is_null());
  EXPECT_EQ(json["notes"].dump(), R"(["Line 1: secret-verdict"])");
  EXPECT_EQ(json["diagnosis"]["text"], "Line 2: secret-hint");
  EXPECT_EQ(json["message"], "KeyError at a.py, line 7: secret-input");
}

TEST(Reports, AStoredOneComesBackWholeInBothLanguages) {
  const Report compile_error{.ruling = {.verdict = Verdict::CE, .compiler_text = "a.c:1: \xB0"}};
  for (const Report& report :
       {report_at(Reveal::hint), report_at(Reveal::verdict), compile_error}) {
    const Report back = report_from_bytes(report_bytes(report));
    EXPECT_EQ(back.findings, report.findings);
    for (const Locale locale : {Locale::en, Locale::ko}) {
      EXPECT_EQ(report_json(back, locale), report_json(report, locale));
      EXPECT_EQ(report_text(back, {locale}), report_text(report, {locale}));
    }
  }
}

}  // namespace
}  // namespace puri::testing
