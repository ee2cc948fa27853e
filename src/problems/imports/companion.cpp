#include "base/json.hpp"
#include "base/unicode.hpp"
#include "problems/imports/imports.hpp"
#include "problems/imports/texts.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

std::string text_in(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return "";
  if (!found->is_string()) throw UsageError(msg::bad_field(key));
  return found->get<std::string>();
}

std::optional<int> limit_in(const Json& object, const char* key, int most) {
  const auto found = object.find(key);
  if (found == object.end() || found->is_null() || *found == 0) return std::nullopt;
  if (!found->is_number() || found->get<double>() < 1) throw UsageError(msg::bad_field(key));
  return static_cast<int>(std::min<double>(found->get<double>(), most));
}

// As in {"type": "file", "fileName": "input.txt"}. Empty for a stream.
std::string file_name_in(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_object() || text_in(*found, "type") != "file") return "";
  std::string name = text_in(*found, "fileName");
  if (!is_plain_relative(name) || printable(name) != name) throw UsageError(msg::bad_field(key));
  return name;
}

// Its letters and digits, with one dash for whatever stands between them.
std::string slug_of(const std::string& text) {
  constexpr std::size_t longest_slug = 60;
  std::string slug;
  for (const char32_t code : decode_all(fold(text))) {
    if (slug.size() >= longest_slug) break;
    if (is_letter(code) || (code >= '0' && code <= '9') || (code == '_' && !slug.empty())) {
      slug += encode(code);
    } else if (!slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  if (slug.ends_with('-')) slug.pop_back();
  return compose(slug);
}

bool is_web_link(const std::string& link) {
  constexpr std::size_t longest_link = 500;
  return (link.starts_with("https://") || link.starts_with("http://")) &&
         link.size() <= longest_link &&
         std::ranges::all_of(link, [](char letter) { return letter > ' ' && letter <= '~'; });
}

}  // namespace

std::string id_for(const std::string& link, const std::string& title) {
  Words path = split(link.substr(0, link.find_first_of("?#")), '/');
  const std::string host = path.size() > 4 ? "." + path[2] : "";
  if (host.ends_with(".codeforces.com")) {
    // Every task of "complete problemset" has that page's address, and its letter in its title.
    if (path.back() == "problems") path.back() = title.substr(0, title.find('.'));
    std::erase(path, "problem");
    return slug_of("cf-" + path[path.size() - 2] + path.back());
  }
  if (host.ends_with(".programmers.co.kr")) return slug_of("programmers-" + path.back());
  if (host.ends_with(".acmicpc.net") && path[3] == "contest")
    return slug_of("boj-contest-" + path[path.size() - 2] + "-" + path.back());
  if (host.ends_with(".atcoder.jp") && path.back() == "tasks_print")
    return slug_of(path[path.size() - 2] + "_" + title.substr(0, title.find(' ')));
  if (host.ends_with(".atcoder.jp") || host.ends_with(".acmicpc.net")) return slug_of(path.back());
  // A number alone would be taken for one of Baekjoon's.
  const std::string slug = slug_of(title);
  return !slug.empty() && slug.find_first_not_of("0123456789") == std::string::npos ? "p" + slug
                                                                                    : slug;
}

Imported read_companion_json(std::string_view text) {
  constexpr std::size_t widest_title = 100;
  const auto message = parse_json(text);
  if (!message || !message->is_object()) throw UsageError(msg::is_not_a_problem());
  if (message->value("interactive", Json()) == true) throw UsageError(msg::is_interactive());
  ProblemParts parts{
      .title = shortened(printable(compose(text_in(*message, "name"))), widest_title),
      .time_ms = limit_in(*message, "timeLimit", highest_time_limit_ms),
      .memory_mb = limit_in(*message, "memoryLimit", highest_memory_limit_mb)};
  parts.files = {file_name_in(*message, "input"), file_name_in(*message, "output")};
  if (std::string link = text_in(*message, "url"); is_web_link(link)) parts.link = std::move(link);
  const auto tests = message->find("tests");
  if (tests == message->end() || !tests->is_array()) throw UsageError(msg::bad_field("tests"));
  if (tests->size() > most_samples) throw UsageError(msg::too_many_samples(most_samples));
  for (const Json& test : *tests) {
    if (!test.is_object()) throw UsageError(msg::bad_field("tests"));
    doc::Sample sample{as_whole_lines(text_in(test, "input")),
                       as_whole_lines(text_in(test, "output"))};
    if (!sample.input.empty() || !sample.output.empty()) parts.samples.push_back(std::move(sample));
  }
  const std::string id = id_for(parts.link, parts.title);
  return {is_plain_id(id) ? id : "problem", std::move(parts)};
}

}  // namespace puri
