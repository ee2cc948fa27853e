#include <map>
#include <set>

#include "base/unicode.hpp"
#include "problems/imports/imports.hpp"
#include "problems/imports/texts.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

// Where both `1.out` and `1.ans` stand, the first is likely some program's own output.
enum class Role { none, input, output, answer };

Role role_of(const std::string& word) {
  static const std::map<std::string, Role> roles{
      {"in", Role::input},       {"input", Role::input},    {"inputs", Role::input},
      {"입력", Role::input},     {"out", Role::output},     {"output", Role::output},
      {"outputs", Role::output}, {"출력", Role::output},    {"ans", Role::answer},
      {"answer", Role::answer},  {"answers", Role::answer}, {"정답", Role::answer},
      {"expect", Role::answer},  {"expected", Role::answer}};
  return roles.contains(word) ? roles.at(word) : Role::none;
}

// Runs of letters, and numbers without their leading zeros.
Words pieces_of(const std::string& name) {
  Words pieces;
  int last_kind = 0;
  for (const char32_t code : decode_all(replace_all(fold(as_utf8(name)), "예제", "예제 "))) {
    const int kind = is_letter(code) ? 1 : code >= '0' && code <= '9' ? 2 : 0;
    if (kind != 0 && kind != last_kind) pieces.emplace_back();
    if (kind != 0 && pieces.back() == "0") pieces.back().clear();
    if (kind != 0) pieces.back() += encode(code);
    last_kind = kind;
  }
  return pieces;
}

struct Reading {
  Role role = Role::none;
  /// What an input and its answer have in common.
  Words rest;
};

Reading reading_of(const std::string& name) {
  Reading reading{Role::none, pieces_of(name)};
  if (!reading.rest.empty() && reading.rest.back() == "txt") reading.rest.pop_back();
  const std::string extension = fold(fs::path(name).extension().string());
  if (!extension.empty() && extension != ".txt" && role_of(extension.substr(1)) == Role::none &&
      extension.find_first_not_of(".0123456789") != std::string::npos)
    return {};
  for (const std::string& piece : reading.rest) {
    // "expected_output" is an answer, and "input.out" an output.
    if (role_of(piece) != Role::none && reading.role != Role::answer) reading.role = role_of(piece);
  }
  std::erase_if(reading.rest,
                [](const std::string& piece) { return role_of(piece) != Role::none; });
  return reading;
}

bool is_earlier(const Words& a, const Words& b) {
  return std::ranges::lexicographical_compare(a, b, is_simpler);
}

void add_names(const fs::path& folder, const fs::path& below, Words& names) {
  static const std::set<std::string> places{"test",      "tests", "sample", "samples",
                                            "testcases", "cases", "data"};
  for (const fs::path& entry : entries_of(folder / below)) {
    const fs::path name = below / entry.filename();
    std::error_code ignored;
    const std::string word = fold(entry.filename().string());
    if (word.starts_with('.')) continue;
    if (fs::is_regular_file(entry, ignored)) {
      names.push_back(name);
    } else if (std::distance(name.begin(), name.end()) < 3 &&
               (places.contains(word) || role_of(word) != Role::none)) {
      add_names(folder, name, names);
    }
  }
}

std::string sample_text(const fs::path& file) {
  const std::string text = read_case_file(file, largest_fixed_case);
  if (text.find('\0') != std::string::npos) throw UsageError(msg::is_not_text(shown(file)));
  return as_whole_lines(text);
}

ProblemParts read_prob(const fs::path& file) {
  try {
    return read_companion_json(as_utf8(read_file(file, largest_message))).parts;
  } catch (const UsageError& error) {
    throw UsageError(shown(file) + ": " + error.text);
  }
}

std::optional<fs::path> prob_file_in(const fs::path& folder) {
  std::vector<fs::path> files = entries_of(folder);
  std::ranges::copy(entries_of(folder / ".cph"), std::back_inserter(files));
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".prob"; });
  if (files.size() > 1) throw UsageError(msg::several_prob_files(shown(files[0]), shown(files[1])));
  return files.empty() ? std::nullopt : std::optional(files[0]);
}

}  // namespace

std::vector<SampleNames> pair_samples(const Words& names) {
  std::map<Words, std::map<Role, std::string>, decltype(&is_earlier)> found(is_earlier);
  Words in_order = names;
  std::ranges::sort(in_order);
  for (const std::string& name : names) {
    // Polygon gives an input no extension, and its answer `.a`.
    const bool has_polygons_answer = std::ranges::binary_search(in_order, name + ".a");
    const bool is_polygons_answer =
        name.ends_with(".a") &&
        std::ranges::binary_search(in_order, name.substr(0, name.size() - 2));
    auto [role, rest] = reading_of(has_polygons_answer  ? name + ".in"
                                   : is_polygons_answer ? name + "ns"
                                                        : name);
    // Two inputs that read alike, as "1.in" and "input1.txt" do, leave it open whose the answer is.
    if (role != Role::none && !found[rest].emplace(role, name).second)
      throw UsageError(msg::samples_clash(shown(found[rest][role]), shown(name)));
  }
  std::vector<SampleNames> pairs;
  for (auto& [rest, files] : found) {
    if (files.contains(Role::input))
      pairs.push_back(
          {files[Role::input], files[files.contains(Role::answer) ? Role::answer : Role::output]});
  }
  return pairs;
}

std::vector<FixedCase> sample_files_in(const fs::path& folder) {
  Words names;
  add_names(folder, "", names);
  std::vector<FixedCase> files;
  for (const auto& [input, answer] : pair_samples(names))
    files.push_back({folder / input, answer.empty() ? "" : folder / answer, true});
  return files;
}

std::vector<doc::Sample> samples_in_files(const std::vector<FixedCase>& files) {
  if (files.size() > most_samples) throw UsageError(msg::too_many_samples(most_samples));
  std::vector<doc::Sample> samples;
  for (const FixedCase& test : files)
    samples.push_back(
        {sample_text(test.file), test.answer.empty() ? "" : sample_text(test.answer)});
  return samples;
}

ProblemParts read_samples(const fs::path& path, const std::optional<Words>& parameters) {
  std::error_code ignored;
  const bool is_folder = fs::is_directory(path, ignored);
  if (!is_folder) require_readable(path);
  ProblemParts parts;
  std::vector<FixedCase> files;
  if (is_folder || (path.extension() != ".prob" && path.extension() != ".md"))
    files = sample_files_in(is_folder ? path : fs::absolute(path).parent_path());
  // One input was named, and the others beside it may be another problem's.
  if (!is_folder)
    std::erase_if(files,
                  [&](const FixedCase& test) { return !fs::equivalent(test.file, path, ignored); });
  parts.samples = samples_in_files(files);
  if (!parts.samples.empty()) return parts;

  const std::optional<fs::path> prob = is_folder ? prob_file_in(path) : path;
  const fs::path readme = is_folder ? path / "README.md" : path;
  if (prob && prob->extension() == ".prob") {
    parts = read_prob(*prob);
  } else if (readme.extension() == ".md" && fs::is_regular_file(readme, ignored)) {
    parts = read_hub_readme(as_utf8(read_file(readme, largest_readme)), parameters).parts;
  }
  if (parts.samples.empty()) throw UsageError(msg::no_samples_in(shown(path)));
  return parts;
}

}  // namespace puri
