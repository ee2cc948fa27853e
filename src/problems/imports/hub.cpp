#include <set>

#include "base/json.hpp"
#include "base/unicode.hpp"
#include "problems/imports/html_text.hpp"
#include "problems/imports/imports.hpp"
#include "problems/imports/texts.hpp"
#include "program/signature.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

constexpr const char* decimal_digits = "0123456789";

// What follows `opening`, up to the first of `ends`.
std::string between(std::string_view text, std::string_view opening, const char* ends) {
  const std::size_t start = text.find(opening);
  if (start == std::string_view::npos) return "";
  text.remove_prefix(start + opening.size());
  return std::string(text.substr(0, text.find_first_of(ends)));
}

// As in "# [Gold V] 토마토 - 7569".
std::pair<std::string, std::string> title_and_number(std::string_view text) {
  std::string_view line = trim(text.substr(0, text.find('\n')));
  const std::size_t dash = line.rfind(" - ");
  if (!line.starts_with("# ") || dash == std::string_view::npos || dash < 2) return {};
  const std::string number(trim(line.substr(dash + 3)));
  if (number.size() > 9 || number.find_first_not_of(decimal_digits) != std::string::npos) return {};
  line = line.substr(2, dash - 2);
  if (line.starts_with('[')) line.remove_prefix(line.find(']') + 1);
  return {shortened(printable(compose(trim(line))), 100), number};
}

// Some forks of the extension write the limits too.
std::optional<int> limit_after(const std::string& text, std::string_view label, double unit,
                               int most) {
  const std::string rest = between(text, label, "\n");
  const std::size_t first = rest.find_first_of(decimal_digits);
  if (first > 6) return std::nullopt;
  const double value = unit * std::strtod(&rest[first], nullptr);
  return value >= 1 && value <= most ? std::optional(static_cast<int>(value)) : std::nullopt;
}

// A table is written for people, and a cell is not always JSON.
std::optional<Json> value_in(std::string cell) {
  for (const auto& [typed, plain] : {std::pair{"\u00A0", " "}, {"“", "\""}, {"”", "\""}})
    cell = replace_all(cell, typed, plain);
  if (auto value = parse_json(cell)) return value;
  if (cell == "True" || cell == "False") return cell == "True";
  if (cell.find_first_not_of("0123456789,") == std::string::npos)
    return parse_json(replace_all(cell, ",", ""));
  if (cell.find_first_of("[\"'") != std::string::npos)
    return parse_json(replace_all(cell, "'", "\""));
  return cell;
}

// The columns of the arguments, and last that of the result.
std::vector<std::size_t> columns_of(const Words& header, const std::optional<Words>& parameters) {
  static const std::set<std::string> remarks{"no",   "no.",  "예제",     "번호",
                                             "설명", "비고", "실행시간", ""};
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < header.size(); ++i) {
    const bool is_parameter = parameters && std::ranges::count(*parameters, header[i]) > 0;
    if (is_parameter || !remarks.contains(fold(header[i]))) columns.push_back(i);
  }
  if (columns.size() < 2 || (parameters && parameters->size() + 1 != columns.size()))
    columns.clear();
  // The table need not have the order in which the function takes them.
  Words names;
  for (std::size_t i = 0; i + 1 < columns.size(); ++i) names.push_back(header[columns[i]]);
  if (const auto places = parameters ? places_among(*parameters, names) : std::nullopt) {
    const std::vector<std::size_t> as_in_table = columns;
    for (std::size_t i = 0; i < places->size(); ++i) columns[(*places)[i]] = as_in_table[i];
  }
  return columns;
}

void add_examples(const HtmlTable& table, const std::optional<Words>& parameters,
                  ProblemParts& parts) {
  const Words& header = table.rows.front();
  const std::vector<std::size_t> columns = columns_of(header, parameters);
  for (std::size_t row = 1;
       row < table.rows.size() && !columns.empty() && parts.samples.size() < most_samples; ++row) {
    Json values = Json::array();
    for (const std::size_t column : columns) {
      const auto value = table.rows[row].size() == header.size() ? value_in(table.rows[row][column])
                                                                 : std::nullopt;
      if (value) values.push_back(*value);
    }
    if (values.size() != columns.size()) continue;
    const std::string result = dump(values.back());
    values.erase(values.size() - 1);
    parts.samples.push_back({dump(values) + "\n", result + "\n"});
  }
  if (parts.samples.empty()) return;
  parts.parameters.emplace();
  for (std::size_t i = 0; i + 1 < columns.size(); ++i)
    parts.parameters->push_back(printable(header[columns[i]]));
}

void add_folders(const fs::path& folder, int depth, std::size_t& seen,
                 std::vector<fs::path>& found) {
  constexpr int deepest = 6;
  constexpr std::size_t most_seen = 100'000;
  for (const fs::path& entry : entries_of(folder)) {
    if (++seen > most_seen) throw UsageError(msg::too_many_entries(grouped(most_seen)));
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(entry, ignored);
    if (entry.filename() == "README.md" && fs::is_regular_file(status)) found.push_back(folder);
    if (fs::is_directory(status) && depth < deepest && !entry.filename().string().starts_with('.'))
      add_folders(entry, depth + 1, seen, found);
  }
}

}  // namespace

Imported read_hub_readme(const std::string& saved, const std::optional<Words>& parameters) {
  // Programmers gives every language this long for its tests of correctness.
  constexpr int programmers_ms = 10'000;
  const std::string text = with_line_feeds(saved);
  const auto [title, number] = title_and_number(text);
  const std::string link = printable(between(text, "[문제 링크](", ") \n"));
  const bool is_programmers = contains(link, "programmers.co.kr/");
  const bool is_baekjoon = link.ends_with("acmicpc.net/problem/" + number);
  Imported problem{.parts = {.title = title}};
  if (link.starts_with("https://")) problem.parts.link = link;
  if (!number.empty() && (is_programmers || is_baekjoon || contains(link, "swexpertacademy.com/")))
    problem.id = (is_programmers ? "programmers-" : is_baekjoon ? "" : "swea-") + number;

  const std::size_t start = text.find("### 문제 설명");
  const std::string head = text.substr(0, start);
  problem.parts.time_ms =
      is_programmers ? programmers_ms : limit_after(head, "시간 제한", 1000, highest_time_limit_ms);
  problem.parts.memory_mb = limit_after(head, "메모리 제한", 1, highest_memory_limit_mb);
  HtmlText page = text_of_html(start == std::string::npos
                                   ? text
                                   : text.substr(std::min(text.find('\n', start), text.size())));
  if (start != std::string::npos) problem.parts.statement = replace_all(page.text, "### ", "");
  for (const HtmlTable& table : page.tables) {
    const bool has_examples =
        (contains(table.heading, "입출력") || contains(table.heading, "예제")) &&
        !contains(table.heading, "설명");
    if (has_examples && !is_baekjoon && !table.rows.empty() && problem.parts.samples.empty())
      add_examples(table, parameters, problem.parts);
  }
  return problem;
}

std::vector<fs::path> folders_with_readme(const fs::path& folder) {
  std::vector<fs::path> found;
  std::size_t seen = 0;
  add_folders(folder, 0, seen, found);
  return found;
}

}  // namespace puri
