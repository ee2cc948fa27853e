#include "repair/patch.hpp"

#include "base/random.hpp"
#include "base/strings.hpp"
#include "support/checks.hpp"

namespace puri::testing {
namespace {

std::string patched(const Workspace& workspace, const std::string& saved,
                    const std::string& patch) {
  workspace.write("my code.py", saved);
  workspace.write("fix.patch", patch);
  EXPECT_THAT(workspace.shell("patch -s -p1 --fuzz 0 < fix.patch"), Prints("")) << patch;
  return workspace.read("my code.py");
}

TEST(Patches, ApplyToAFileHoweverItWasSaved) {
  const Workspace workspace;
  using Save = std::function<std::string(const std::string&)>;
  const std::vector<Save> ways{
      [](const std::string& text) { return text; },
      [](const std::string& text) { return replace_all(text, "\n", "\r\n"); },
      [](const std::string& text) { return replace_all(text, "\n", "\r"); },
      [](const std::string& text) { return "\xEF\xBB\xBF" + text; },
      [](const std::string& text) { return std::string(trim_end(text)); },
      [](const std::string& text) { return recode(text, "UTF-8", "CP949").value(); },
      [](const std::string& text) {
        return "\xFF\xFE" + recode(text, "UTF-8", "UTF-16LE").value();
      }};
  const std::string text = "a = 1\n# 주석\nb = 2\nc = 3  # 셋\nd = 4\n";
  for (const Save& save : ways) {
    for (const char* digit : {"1", "2", "3", "4"}) {
      const std::string saved = save(text);
      const Fix fix = repair::fix_between("my code.py", saved,
                                          replace_all(repair::editable_text(saved), digit, "9"));
      EXPECT_EQ(patched(workspace, saved, fix.patch), save(replace_all(text, digit, "9")));
      EXPECT_TRUE(is_utf8(fix.readable_patch));
      EXPECT_EQ(fix.lines.size(), 1);
    }
  }
  const std::string korean = ways[5](text);
  const Fix beside_comment = repair::fix_between("a.py", korean, replace_all(text, "2", "9"));
  EXPECT_EQ(beside_comment.readable_patch, beside_comment.patch);
}

TEST(Patches, GiveTheEditedTextForAnyLinesAddedOrDropped) {
  const Workspace workspace;
  Random random(7);
  for (int turn = 0; turn < 30; ++turn) {
    std::string before;
    std::string after = "first\n";
    for (int lines = random.between(1, 30); lines > 0; --lines) {
      const std::string line = std::to_string(random.below(5)) + "\n";
      before += line;
      if (!random.one_in(8)) after += line;
      if (random.one_in(8)) after += "new\n";
    }
    EXPECT_EQ(patched(workspace, before, repair::fix_between("my code.py", before, after).patch),
              after);
  }
}

}  // namespace
}  // namespace puri::testing
