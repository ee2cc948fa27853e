#include "problems/pack/files.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "inputs/format/parse.hpp"
#include "inputs/shrink/shrink.hpp"
#include "problems/pack/metadata.hpp"
#include "problems/pack/texts.hpp"
#include "problems/solution.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

bool is_header(const fs::path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp";
}

bool is_answer_name(const std::string& name) {
  return contains(name, ".out") || name.ends_with(".ans");
}

bool is_input_name(const std::string& name) {
  return !is_answer_name(name) && (name.starts_with("testcase") || contains(name, ".in"));
}

bool is_file_within(const fs::path& file, const fs::path& root) {
  std::error_code error;
  return fs::is_regular_file(file, error) && is_within(fs::canonical(file, error), root);
}

void read_format(const fs::path& file, ProblemFiles& problem) {
  try {
    problem.format = read_case_file(file, formats::largest_format);
    problem.format_file = file;
  } catch (const UsageError& error) {
    problem.caveats.push_back(flaw_in(problem, file, error.text));
  }
}

void read_lesson(const fs::path& file, ProblemFiles& problem) {
  try {
    problem.write_up = std::make_shared<const lesson::WriteUp>(
        lesson::read_write_up(read_case_file(file, lesson::largest_file)));
  } catch (const UsageError& error) {
    problem.caveats.push_back(flaw_in(problem, file, error.text));
  }
}

void add_reference(const fs::path& file, ProblemFiles& problem) {
  problem.references.push_back(file);
  for (const SolutionFile& solution : solution_files) {
    if (file.stem() == "correct" && file.extension() == fs::path(solution.path).extension())
      problem.models.emplace(solution.language, file);
  }
}

void file_away(const fs::path& file, const fs::path& root, ProblemFiles& problem) {
  const std::string name = file.filename();
  const auto with_answer = [&](const std::string& start, const std::string& end) {
    for (const char* mark : {".out", ".ans"}) {
      const fs::path answer = file.parent_path() / (start + mark + end);
      if (is_file_within(answer, root)) return FixedCase{file, answer};
    }
    return FixedCase{file};
  };
  if (is_header(file)) {
    problem.headers[name] = file;
  } else if (name == "metadata.yaml") {
    read_metadata(file, problem);
  } else if (name == "description.md") {
    problem.description = file;
  } else if (name == "format.txt") {
    read_format(file, problem);
  } else if (name == "lesson.toml") {
    read_lesson(file, problem);
  } else if (name == "explain.toml") {
    problem.captions = file;
  } else if (file.stem() == "starter") {
    problem.starters.push_back(file);
  } else if (file.stem() == "brute") {
    problem.brute_force = file;
  } else if (file.stem() == "validator") {
    problem.validator = file;
  } else if (file.stem() == "checker") {
    problem.checker = file;
  } else if (name.starts_with("correct")) {
    add_reference(file, problem);
  } else if (file.stem() == "rejected" || name.starts_with("rejected_")) {
    problem.rejected.push_back(file);
  } else if (name.starts_with("generator")) {
    problem.generators.push_back(file);
  } else if (name.starts_with("singlegen")) {
    if (!is_answer_name(name)) problem.single_generators.push_back(with_answer(name, ""));
  } else if (is_input_name(name)) {
    const std::size_t at = name.find(".in");
    problem.fixed.push_back(at == std::string::npos
                                ? FixedCase{file}
                                : with_answer(name.substr(0, at), name.substr(at + 3)));
  }
}

bool can_be_judged(const ProblemFiles& problem) {
  const auto has_answer = [](const FixedCase& test) { return !test.answer.empty(); };
  if (problem.references.empty())
    return std::ranges::any_of(problem.fixed, has_answer) ||
           std::ranges::any_of(problem.single_generators, has_answer);
  return problem.output_only || !problem.fixed.empty() || !problem.generators.empty() ||
         !problem.single_generators.empty() || !problem.validator.empty() ||
         !problem.format.empty();
}

}  // namespace

bool is_sample(const FixedCase& test) {
  return test.is_known_sample || test.file.filename().string().starts_with("sample");
}

std::string read_case_file(const fs::path& file, std::size_t limit) {
  return with_line_feeds(as_utf8(read_file(file, limit)));
}

std::string as_whole_lines(std::string text) {
  text = with_line_feeds(std::move(text));
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

std::string mistake_id(const fs::path& rejected) {
  const std::string stem = shown(rejected.stem());
  return stem.substr(stem.find('_') + 1);
}

ProblemInfo info_of(const ProblemFiles& problem) {
  const auto& write_up = problem.write_up;
  return {.id = problem.id,
          .title = write_up ? write_up->title : problem.title,
          .limits = problem.limits,
          .can_be_judged = can_be_judged(problem),
          .technique = write_up ? write_up->technique : Text(),
          .difficulty = write_up ? write_up->difficulty : 0,
          .tolerance = problem.tolerance,
          .site = site_of(problem.id, problem.link),
          .files = problem.case_files};
}

std::vector<fs::path> files_in(const ProblemFiles& problem) {
  std::vector<fs::path> files{problem.validator, problem.checker, problem.description,
                              problem.format_file, problem.captions};
  if (!problem.folder.empty()) files.push_back(problem.folder / "metadata.yaml");
  if (problem.write_up) files.push_back(problem.folder / "lesson.toml");
  for (const auto* programs : {&problem.references, &problem.generators, &problem.rejected})
    files.insert(files.end(), programs->begin(), programs->end());
  for (const auto* cases : {&problem.fixed, &problem.single_generators}) {
    for (const FixedCase& test : *cases) files.insert(files.end(), {test.file, test.answer});
  }
  for (const auto& [name, path] : problem.headers) files.push_back(path);
  return files;
}

bool is_part_of_problem(const fs::path& file) {
  if (!is_problem_folder(file.parent_path())) return false;
  const std::vector<fs::path> parts = files_in(read_problem("/", file.parent_path(), ""));
  return std::ranges::count(parts, file) > 0;
}

std::string language_tag(const ProblemFiles& problem, const fs::path& file) {
  const auto tag = problem.languages.find(file.filename());
  if (tag != problem.languages.end()) return tag->second;
  return file.extension() == ".cpp" ? "cpp23" : "";
}

std::string language_in_folder(const ProblemFiles& problem, const fs::path& file) {
  std::error_code ignored;
  const bool is_own = fs::equivalent(fs::absolute(file).parent_path(), problem.folder, ignored);
  return is_own ? language_tag(problem, file) : "";
}

Text role_of(const fs::path& file) {
  const std::string name = file.filename();
  if (name.starts_with("correct")) return msg::role_reference();
  if (name.starts_with("generator") || name.starts_with("singlegen")) return msg::role_generator();
  if (name.starts_with("validator")) return msg::role_validator();
  if (name.starts_with("checker")) return msg::role_checker();
  return name == "format.txt" ? msg::role_format() : msg::role_file();
}

Caveat flaw_in(const ProblemFiles& problem, const fs::path& file, const Text& text) {
  const std::string name = shown(file.filename());
  return {file, file.parent_path() == problem.folder ? msg::about_file(role_of(file), name, text)
                                                     : name + ": " + text};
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
  problem.limits = limits_at(site_of(id, problem.link), problem.limits);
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
