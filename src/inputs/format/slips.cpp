#include "inputs/format/slips.hpp"

#include <map>
#include <regex>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {

Text advice_on_item(std::string_view text, const std::vector<KnownName>& names) {
  constexpr std::size_t longest_item = 120;
  const std::string item(trim(text.substr(0, std::min(text.find_first_of(";,\n#"), longest_item))));
  // A sound format has none of these, and need not wait for the expressions below.
  const Words words = words_of(item);
  const auto is_foreign = [](const std::string& word) {
    return is_one_of(word, "in int integer long str string word float double bool");
  };
  const std::string_view head = std::string_view(item).substr(0, item.find_first_of("/{\"'"));
  const bool may_be_slip = (!contains(head, "..") && !contains(head, "~") &&
                            head.find_first_of("<>=:-\xE2") != std::string::npos) ||
                           std::ranges::any_of(words, is_foreign);
  if (!may_be_slip) return {};
  std::smatch found;
  const auto is_like = [&](const char* pattern) {
    return std::regex_match(item, found, std::regex(pattern));
  };
  const auto is_known = [&](const std::string& name) {
    return std::ranges::count(names, name, &KnownName::name) > 0;
  };
  const auto meant = [&](const char* form) {
    return msg::probably_meant(printable(found.format(form)));
  };
  if (is_like(R"(([-\w^*]+) ?(?:<=|≤) ?([A-Za-z]\w*(?:\[\w+\])*) ?(?:<=|≤) ?([-\w^*]+))") &&
      !is_known(found[2]))
    return meant("$2 $1..$3");
  if (is_like(R"(([A-Za-z]\w*(?:\[\w+\])*):? (\d+) ?- ?(\d+))")) return meant("$1 $2..$3");
  if (is_like(R"((\w+(?:\[\w+\])*) in (\w+))")) return meant("$1 from $2");
  if (is_like(R"((\w+(?:\[\w+\])*):? (?:int|integer|long))")) return meant("$1 1..100");
  if (is_like(R"((\w+(?:\[\w+\])*):? (?:str|string|word))")) return meant("$1 /[a-z]{1,10}/");
  if (is_like(R"((\w+(?:\[\w+\])*):? (?:float|double))")) return meant("$1 0.00..100.00");
  if (is_like(R"((\w+(?:\[\w+\])*):? bool)")) return meant("$1 {true|false}");
  const bool compares =
      is_like(R"((\w+)(\(\w+\)|\[\w+\])? ?(?:[-+*%] ?\w+ ?)*(?:[<>=]|!=|≤|≥|≠).*)");
  if (compares && (is_known(found[1]) || is_function_name(found[1].str())))
    return msg::condition_needs_where(printable(item));
  return {};
}

Text advice_on_leftover(std::string_view word) {
  static const std::map<std::string_view, const char*> synonyms{
      {"unique", "distinct"},  {"different", "distinct"}, {"permutation", "distinct"},
      {"ascending", "sorted"}, {"asc", "sorted"},         {"desc", "descending"},
      {"if", "where"},         {"with", "where"},         {"such", "where"},
      {"path", "route"},       {"walk", "route"},         {"alternating", "alternates"}};
  return synonyms.contains(word) ? msg::property_is_near(synonyms.at(word)) : Text();
}

}  // namespace puri::formats
