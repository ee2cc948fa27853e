// The examples and links of the README and docs/. Those that name a file, as in ```cpp main.cpp,
// are there for the commands of their page, and the scripts in install/ build those in C++.

#include "base/strings.hpp"
#include "support/judging.hpp"
#include "system/folders.hpp"

namespace puri::testing {
namespace {

const fs::path root = PURI_SOURCE_DIR;

Words pages() {
  Words names{"README.md", "README.ko.md", "CHANGELOG.md"};
  for (const char* folder : {"docs", "docs/ko", "docs/contributing"}) {
    for (const fs::path& file : entries_of(root / folder)) {
      if (file.extension() == ".md") names.push_back(file.lexically_relative(root));
    }
  }
  return names;
}

class Docs : public ::testing::TestWithParam<std::string> {
 protected:
  Docs() {
    workspace.share_builds();
    fs::copy(root / "examples", workspace.path() / "examples", fs::copy_options::recursive);
    fs::create_directory(workspace.path() / "scripts");
    fs::create_symlink(PURI_BINARY, workspace.path() / "scripts/run");
  }

  [[nodiscard]] Words blocks(const std::string& kind) const {
    Words found;
    const std::string fence = "\n```" + kind + "\n";
    for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
      at += fence.size();
      found.push_back(page.substr(at, page.find("```", at) - at));
    }
    return found;
  }

  void write_named_blocks() const {
    std::string file;
    for (const std::string& line : split(page, '\n')) {
      if (line.starts_with("```")) {
        file = contains(line, " ") ? split(line, ' ').back() : "";
      } else if (!file.empty()) {
        workspace.write(file, workspace.read(file) + line + "\n");
      }
    }
  }

  // Each line under a command must come in its output, in order. An example may leave lines out.
  void follow(const std::string& session) const {
    Words output;
    auto next = output.end();
    for (const std::string& line : split(session, '\n')) {
      if (line.starts_with("$ ")) {
        const Result result = workspace.shell("exec 2>&1; " + line.substr(2));
        ASSERT_TRUE(result.status <= 1 || contains(session, "error:")) << line << '\n' << result;
        output = split(replace_all(result.out, workspace.path().string(), "~"), '\n');
        next = output.begin();
      } else if (trim(line) != "…" && !line.empty()) {
        next = std::find(next, output.end(), line);
        ASSERT_NE(next++, output.end()) << line << " in " << ::testing::PrintToString(output);
      }
    }
  }

  const std::string page = read_file(root / GetParam(), SIZE_MAX);
  Workspace workspace;
};

void expect_keys(const Json& example, const std::string& real) {
  for (const auto& [key, value] : example.items()) {
    EXPECT_TRUE(example.is_array() || contains(real, '"' + key + '"')) << key;
    if (value.is_structured()) expect_keys(value, real);
  }
}

TEST_P(Docs, ExamplesDoWhatTheyShow) {
  write_named_blocks();
  for (const std::string& session : blocks("console")) follow(session);
  for (const std::string& script : blocks("sh"))
    EXPECT_THAT("\n" + script, Not(HasSubstr("\npuri "))) << "a console block would be run";
  for (const std::string& settings : blocks("toml")) {
    workspace.write(".config/puri/settings.toml", settings);
    EXPECT_EQ(workspace.puri({"doctor"}).status, 0) << settings;
  }
  for (const std::string& example : blocks("json")) {
    expect_keys(Json::parse(example), workspace
                                          .shell("rm -rf .cache; puri judge examples/boj_1080.py "
                                                 "--json; puri explain 1080 --sample 1 "
                                                 "--json; cat .local/share/puri/packs.json; "
                                                 "puri trace examples/boj_1080.py --json")
                                          .out);
  }
}

bool has_heading(const fs::path& file, const std::string& anchor) {
  return std::ranges::any_of(split(read_file(file, SIZE_MAX), '\n'), [&](std::string line) {
    if (!line.starts_with('#')) return false;
    std::erase_if(line, [](char c) { return contains("#'`,.()", {&c, 1}); });
    return replace_all(fold(trim(line)), " ", "-") == anchor;
  });
}

TEST_P(Docs, LinksLeadSomewhere) {
  const fs::path self = root / GetParam();
  std::string prose = page;
  for (const std::string& code : split(page, '`')) {
    if (code.starts_with("cpp ")) prose = replace_all(prose, code, "");
  }
  for (auto at = prose.find("]("); at != std::string::npos; at = prose.find("](", at + 1)) {
    const Words link = split(prose.substr(at + 2, prose.find(')', at) - at - 2), '#');
    if (link[0].starts_with("https://")) continue;
    const fs::path file = link[0].empty() ? self : self.parent_path() / link[0];
    ASSERT_TRUE(fs::exists(file)) << file;
    EXPECT_TRUE(link.size() == 1 || has_heading(file, link[1])) << file << link.back();
  }
}

INSTANTIATE_TEST_SUITE_P(Slow, Docs, ::testing::ValuesIn(pages()), [](const auto& test) {
  std::string name = fs::path(test.param).replace_extension();
  std::ranges::replace_if(
      name,
      [](char c) {
        return contains("/-.", {&c, 1});
      },
      '_');
  return name;
});

}  // namespace
}  // namespace puri::testing
