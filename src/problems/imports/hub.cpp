#include "base/unicode.hpp"
#include "problems/imports/examples.hpp"
#include "problems/imports/imports.hpp"
#include "problems/imports/texts.hpp"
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

// Some titles hold a line break, after which the number comes.
std::string_view first_heading(std::string_view text) {
  constexpr std::size_t longest_heading = 400;
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t link = text.find("[문제 링크]");
  return contains(line, " - ") || link > longest_heading ? line : text.substr(0, link);
}

// As in "# [Gold V] 토마토 - 7569", or in "# [토마토](https://…)" with no number.
std::pair<std::string, std::string> title_and_number(std::string_view text) {
  const std::string heading = replace_all(trim(first_heading(text)), "\n", " ");
  std::string_view line = heading;
  const auto tidy = [](std::string_view title) {
    return shortened(printable(compose(trim(title))), 100);
  };
  if (line.starts_with("# [") && contains(line, "](http"))
    return {tidy(line.substr(3, line.find("](http") - 3)), ""};
  const std::size_t dash = line.rfind(" - ");
  if (!line.starts_with("# ") || dash == std::string_view::npos || dash < 2) return {};
  const std::string number(trim(line.substr(dash + 3)));
  if (number.size() > 12 || number.find_first_not_of("/0123456789") != std::string::npos) return {};
  line = line.substr(2, dash - 2);
  if (line.starts_with('[')) line.remove_prefix(line.find(']') + 1);
  return {tidy(line), number};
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

// goorm's number is an exam's and a quiz's, as in "49060/1". Codetree has only an address.
std::string id_in(const std::string& link, const std::string& number) {
  if (contains(link, "codetree.ai/")) {
    Words path = split(link.substr(0, link.find_first_of("?#")), '/');
    std::erase(path, "description");
    return "codetree-" + path.back();
  }
  if (number.empty()) return "";
  if (contains(link, "goorm.io/")) return "goorm-" + replace_all(number, "/", "-");
  if (contains(link, "programmers.co.kr/")) return "programmers-" + number;
  if (contains(link, "swexpertacademy.com/")) return "swea-" + number;
  return link.ends_with("acmicpc.net/problem/" + number) ? number : "";
}

void add_examples(const HtmlText& page, const std::optional<Words>& parameters,
                  ProblemParts& parts) {
  Examples examples = examples_in(page, parameters);
  parts.samples = std::move(examples.samples);
  parts.parameters = std::move(examples.parameters);
}

constexpr std::string_view story_heading = "### 문제 설명";

// A README's own lines above its story are no part of it.
HtmlText page_of(const std::string& text) {
  if (const std::size_t start = text.find(story_heading); start != std::string::npos) {
    return text_of_html(text.substr(std::min(text.find('\n', start), text.size())));
  }
  const bool is_html =
      contains(text, "</p>") || contains(text, "</li>") || contains(text, "</table>");
  return is_html ? text_of_html(text) : HtmlText{text};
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
  const std::string link = printable(between(text, number.empty() ? "](" : "[문제 링크](", ") \n"));
  const bool is_programmers = contains(link, "programmers.co.kr/");
  Imported problem{.id = id_in(link, number), .parts = {.title = title}};
  if (!is_plain_id(problem.id)) problem.id.clear();
  if (link.starts_with("https://")) problem.parts.link = link;

  const std::size_t start = text.find(story_heading);
  const std::string head = text.substr(0, start);
  problem.parts.time_ms =
      is_programmers ? programmers_ms : limit_after(head, "시간 제한", 1000, highest_time_limit_ms);
  problem.parts.memory_mb = limit_after(head, "메모리 제한", 1, highest_memory_limit_mb);
  HtmlText page = start == std::string::npos ? text_of_html(text) : page_of(text);
  if (start != std::string::npos) problem.parts.statement = replace_all(page.text, "### ", "");
  // Baekjoon's own tables are part of the story.
  if (contains(link, "acmicpc.net/")) page.tables.assign(1, {});
  add_examples(page, parameters, problem.parts);
  return problem;
}

ProblemParts read_statement(const std::string& saved, const std::optional<Words>& parameters) {
  if (contains(saved, story_heading)) return read_hub_readme(saved, parameters).parts;
  const HtmlText page = page_of(with_line_feeds(saved));
  ProblemParts parts{.statement = page.text};
  add_examples(page, parameters, parts);
  return parts;
}

std::string text_of_statement(const std::string& saved) {
  return page_of(with_line_feeds(saved)).text;
}

std::vector<fs::path> folders_with_readme(const fs::path& folder) {
  std::vector<fs::path> found;
  std::size_t seen = 0;
  add_folders(folder, 0, seen, found);
  return found;
}

}  // namespace puri
