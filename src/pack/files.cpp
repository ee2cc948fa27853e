#include "pack/files.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <bit>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "pack/texts.hpp"
#include "shrink/shrink.hpp"
#include "system/cache.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

constexpr std::size_t largest_metadata = 64 << 10;

bool is_header(const fs::path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp";
}

bool is_input_name(const std::string& name) {
  return !contains(name, ".out") && (name.starts_with("testcase") || contains(name, ".in"));
}

bool is_file_within(const fs::path& file, const fs::path& root) {
  std::error_code error;
  return fs::is_regular_file(file, error) && is_within(fs::canonical(file, error), root);
}

void read_metadata(const fs::path& file, ProblemFiles& problem) {
  try {
    const YAML::Node metadata = YAML::Load(as_utf8(read_file(file, largest_metadata)));
    if (metadata.IsNull()) return;
    const auto limit = [&](const char* key, int fallback, int most) {
      if (!metadata[key] || metadata[key].IsNull()) return fallback;
      const auto value = metadata[key].as<double>();
      if (!(value >= 1))
        problem.caveats.push_back(
            {key, msg::bad_metadata(printable(key + (": " + metadata[key].as<std::string>())))});
      return value >= 1 ? static_cast<int>(std::min<double>(value, most)) : fallback;
    };
    problem.title = printable(compose(metadata["title"].as<std::string>("")));
    problem.link = printable(metadata["externalLink"].as<std::string>(""));
    problem.limits = {limit("timeLimitMs", problem.limits.time_ms, 120'000),
                      limit("memoryLimitMb", problem.limits.memory_mb, 4096)};
    problem.special_judge = metadata["isSpecialJudge"].as<bool>(false);
    problem.output_only = metadata["outputOnly"].as<bool>(false);
    if (const YAML::Node codes = metadata["codes"]; codes && codes.IsMap())
      problem.languages = codes.as<std::map<std::string, std::string>>();
  } catch (const YAML::Exception& error) {
    problem.caveats.push_back({file, msg::bad_metadata(printable(error.what()))});
  } catch (const UsageError& error) {
    problem.caveats.push_back({file, msg::bad_metadata(error.text)});
  }
}

void file_away(const fs::path& file, const fs::path& root, ProblemFiles& problem) {
  const std::string name = file.filename();
  const auto with_answer = [&](const std::string& answer) {
    const fs::path path = file.parent_path() / answer;
    return FixedCase{file, answer != name && is_file_within(path, root) ? path : ""};
  };
  if (is_header(file)) {
    problem.headers[name] = file;
  } else if (name == "metadata.yaml") {
    read_metadata(file, problem);
  } else if (name == "description.md") {
    problem.description = file;
  } else if (file.stem() == "validator") {
    problem.validator = file;
  } else if (file.stem() == "checker") {
    problem.checker = file;
  } else if (name.starts_with("correct")) {
    problem.references.push_back(file);
  } else if (file.stem() == "rejected" || name.starts_with("rejected_")) {
    problem.rejected.push_back(file);
  } else if (name.starts_with("generator")) {
    problem.generators.push_back(file);
  } else if (name.starts_with("singlegen")) {
    if (!name.ends_with(".out")) problem.single_generators.push_back(with_answer(name + ".out"));
  } else if (is_input_name(name)) {
    const std::size_t at = name.find(".in");
    problem.fixed.push_back(with_answer(
        at == std::string::npos ? name : name.substr(0, at) + ".out" + name.substr(at + 3)));
  }
}

bool can_be_judged(const ProblemFiles& problem) {
  const auto has_answer = [](const FixedCase& test) { return !test.answer.empty(); };
  if (problem.references.empty())
    return std::ranges::any_of(problem.fixed, has_answer) ||
           std::ranges::any_of(problem.single_generators, has_answer);
  return problem.output_only || !problem.fixed.empty() || !problem.generators.empty() ||
         !problem.single_generators.empty();
}

}  // namespace

bool is_sample(const FixedCase& test) {
  return test.file.filename().string().starts_with("sample");
}

std::string read_case_file(const fs::path& file, std::size_t limit) {
  return replace_all(as_utf8(read_file(file, limit)), "\r\n", "\n");
}

ProblemInfo info_of(const ProblemFiles& problem) {
  return {problem.id, problem.title, problem.limits, can_be_judged(problem)};
}

std::string version_of(const ProblemFiles& problem) {
  std::vector<fs::path> files{problem.validator, problem.checker, problem.description};
  if (!problem.folder.empty()) files.push_back(problem.folder / "metadata.yaml");
  for (const auto* programs : {&problem.references, &problem.generators})
    files.insert(files.end(), programs->begin(), programs->end());
  for (const auto* cases : {&problem.fixed, &problem.single_generators}) {
    for (const FixedCase& test : *cases) files.insert(files.end(), {test.file, test.answer});
  }
  for (const auto& [name, path] : problem.headers) files.push_back(path);
  std::string state =
      std::to_string(problem.limits.time_ms) + " " + std::to_string(problem.limits.memory_mb);
  if (problem.tolerance)
    state += " " + std::to_string(std::bit_cast<std::uint64_t>(*problem.tolerance));
  for (const fs::path& file : files)
    state += "\n" + file.filename().string() + " " + digest_of_file(file, largest_fixed_case + 1);
  for (const Caveat& caveat : problem.caveats) state += caveat.text.en;
  return digest({state});
}

std::string language_tag(const ProblemFiles& problem, const fs::path& file) {
  const auto tag = problem.languages.find(file.filename());
  if (tag != problem.languages.end()) return tag->second;
  return file.extension() == ".cpp" ? "cpp23" : "";
}

Caveat flaw_in(const ProblemFiles& problem, const fs::path& file, const Text& text) {
  const std::string name = shown(file.filename());
  return {file,
          file.parent_path() == problem.folder ? msg::about_file(name, text) : name + ": " + text};
}

bool is_problem_folder(const fs::path& folder) {
  return std::ranges::any_of(entries_of(folder), [](const fs::path& file) {
    const std::string name = file.filename();
    std::error_code ignored;
    return (name == "metadata.yaml" || name.starts_with("correct") ||
            name.starts_with("generator") || name.ends_with(".in") ||
            name.starts_with("testcase_")) &&
           !fs::is_directory(file, ignored);
  });
}

ProblemFiles read_problem(const fs::path& root, const fs::path& folder, const std::string& id) {
  ProblemFiles problem{.id = id, .folder = folder};
  for (const fs::path& file : entries_of(folder)) {
    std::error_code ignored;
    if (file.filename().string().starts_with('.') ||
        fs::is_directory(fs::symlink_status(file, ignored)))
      continue;
    if (is_file_within(file, root)) {
      file_away(file, root, problem);
    } else {
      problem.caveats.push_back({file, msg::leads_outside(shown(file.filename()))});
    }
  }
  std::ranges::stable_sort(problem.fixed, is_simpler,
                           [](const FixedCase& test) { return test.file.filename().string(); });
  std::ranges::stable_partition(problem.fixed, is_sample);
  if (const fs::path testlib = root / "third_party/testlib/testlib.h";
      is_file_within(testlib, root))
    problem.headers.emplace("testlib.h", testlib);
  return problem;
}

void add_headers(ProblemFiles& problem, const fs::path& folder) {
  for (const fs::path& file : entries_of(folder)) {
    if (is_header(file)) problem.headers.emplace(file.filename(), file);
  }
}

}  // namespace puri
