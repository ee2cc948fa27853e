#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "system/settings.hpp"

namespace puri::testing {
namespace {

std::string fault_of_settings(const std::string& text) {
  try {
    parse_settings(text, "settings.toml");
    return "";
  } catch (const UsageError& error) {
    return error.text.en;
  }
}

TEST(Toml, AKeyOfManyDotsAndAStrayCharacterAreNamedWithTheirLine) {
  using ::testing::ContainsRegex;
  EXPECT_THAT(fault_of_settings("\n" + repeat("a.", 100'000) + "a = 1"),
              ContainsRegex("2.*100 parts"));
  EXPECT_THAT(fault_of_settings("[" + repeat("'a'.", 100'000) + "a]"), ContainsRegex("100 parts"));
  EXPECT_THAT(fault_of_settings("# é\n\nlocale = 「ko」"), ContainsRegex("3.*「"));
  EXPECT_THAT(fault_of_settings("locale = \"\"\"\\é\"\"\""), ContainsRegex("é"));
}

TEST(Toml, StringsAndCommentsMayHoldAnything) {
  const std::string dots = repeat(".", 500);
  const Settings settings = parse_settings("# it's " + dots + "\n[languages.x]\na = '" + dots +
                                               "é\\'\nb = \"\"\"\\\n  「\\\"#」\"\"\"\"\n",
                                           "settings.toml");
  const LanguageSettings& language = settings.languages.at(0).second;
  EXPECT_EQ(std::get<std::string>(language.at("a")), dots + "é\\");
  EXPECT_EQ(std::get<std::string>(language.at("b")), "「\"#」\"");
}

}  // namespace
}  // namespace puri::testing
