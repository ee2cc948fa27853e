#include "inputs/statement/naming.hpp"

#include "inputs/format/syntax.hpp"

namespace puri::statements {
namespace {

using enum Sense;
using Formulas = std::vector<Formula>;

// The lengths of a thing from the outside in: those of its lists, and then its breadth.
Formulas levels_of(const Thing& thing) {
  Formulas levels = thing.counts;
  if (thing.breadth) levels.push_back(*thing.breadth);
  return levels;
}

Formulas breadths_of_texts(const Outline& outline, Id id) {
  Formulas breadths;
  for (const Id leaf : outline.leaves_of(id)) {
    if (outline.things[leaf].kind == Thing::Kind::text)
      breadths.push_back(*outline.things[leaf].breadth);
  }
  return breadths;
}

// `depth` is how far into the thing its subscripts, or the talk so far, have gone.
Formulas lengths_meant(const Outline& outline, Id id, Span phrase, std::size_t depth) {
  const Thing& thing = outline.things[id];
  const Formulas levels = levels_of(thing);
  const bool is_each_row = has(phrase, each) && has(phrase, row) && !has(phrase, column);
  if (has(phrase, string) && !has(phrase, list) && !thing.is_spelt_as_words) {
    if (Formulas breadths = breadths_of_texts(outline, id); !breadths.empty()) return breadths;
  }
  if (has(phrase, row, column) && !is_each_row && levels.size() >= 2) {
    Formulas sides;
    if (has(phrase, row)) sides.push_back(levels[0]);
    if (has(phrase, column)) sides.push_back(levels[1]);
    return sides;
  }
  if (depth == 0 && (is_each_row || (has(phrase, element) && has(phrase, length)))) depth = 1;
  if (depth == 1 && thing.counts.size() == 2 && thing.breadth && has(phrase, element) &&
      !is_each_row)
    depth = 2;
  // The 크기 of a number is its value.
  if (depth == levels.size() && thing.kind == Thing::Kind::integer) return {formula_of(id)};
  // The length of a string with fields follows from those.
  if (depth >= levels.size() || (depth > 0 && thing.is_spelt_as_words)) return {};
  return {levels[depth]};
}

Formulas values_meant(const Outline& outline, Id id, const Words& subscripts) {
  const Thing& thing = outline.things[id];
  const auto place = subscripts.empty() ? std::nullopt : formats::integer_in(subscripts.back());
  if (thing.parts.size() == 1 && subscripts.size() == 2 && place >= 0 &&
      *place < std::ssize(thing.parts[0]))
    return {formula_of(thing.parts[0][*place])};
  // One item by its number is more than a bound can speak of.
  if (place) return {};
  return {formula_of(id)};
}

Formulas meaning_for(const Outline& outline, Id id, Span phrase, const Words& subscripts,
                     bool is_of_items) {
  const Thing& thing = outline.things[id];
  if (levels_of(thing).empty()) return {formula_of(id)};
  // In "모든 수", 수 is a number and not a count.
  const bool counts = has(phrase, count) && !has(phrase, each) && subscripts.empty();
  if (!has(phrase, length) && !counts) return values_meant(outline, id, subscripts);
  const bool goes_in = is_of_items && !thing.counts.empty() && !counts;
  return lengths_meant(outline, id, phrase,
                       std::max<std::size_t>(subscripts.size(), goes_in ? 1 : 0));
}

bool is_aspect(const Token& token) {
  return token.is(length, count, element, each, row, column, string, list);
}

}  // namespace

Words spellings_of(const Names& names) {
  Words spellings;
  for (const auto& [spelling, meaning] : names) spellings.push_back(spelling);
  return spellings;
}

const Formula* meaning_of_name(const Names& names, const std::string& name) {
  const bool has_index = name.size() > 1 && (name.back() == 'i' || name.back() == 'j');
  for (const std::string& base :
       {name, name.substr(0, name.rfind('_')), name.substr(0, name.size() - (has_index ? 1 : 0))}) {
    if (names.contains(base)) return &names.at(base);
  }
  return nullptr;
}

std::vector<Formula> meaning_of_phrase(const Outline& outline, const Names& names, Span phrase,
                                       std::optional<Topic> topic) {
  const auto is_name = [](const Token& token) { return token.is(name); };
  const auto first = std::ranges::find_if(phrase, is_name);
  if (first == phrase.end())
    return topic ? meaning_for(outline, topic->thing, phrase, {}, topic->is_of_items) : Formulas();
  Formulas meanings;
  // In "a, b의 길이" and in "the lengths of a and b", both share the words around them.
  const auto last = std::find_if(phrase.rbegin(), phrase.rend(), is_name).base();
  Tokens shared(last, phrase.end());
  if (std::ranges::none_of(shared, is_aspect)) shared.assign(phrase.begin(), first);
  for (auto token = first; token != phrase.end();) {
    const auto next = std::find_if(token + 1, phrase.end(), is_name);
    const Formula* meaning = meaning_of_name(names, token->text);
    if (meaning == nullptr) return {};
    const std::vector<Id> ids = ids_in(*meaning);
    const Span own(token + 1, next);
    const Formulas found =
        ids.size() != 1 || *meaning != formula_of(ids[0])
            ? Formulas{*meaning}
            : meaning_for(outline, ids[0], std::ranges::any_of(own, is_aspect) ? own : shared,
                          token->subscripts, false);
    if (found.empty()) return {};
    meanings.insert(meanings.end(), found.begin(), found.end());
    token = next;
  }
  return meanings;
}

std::optional<Topic> topic_of(const Outline& outline, const Names& names, Span phrase) {
  std::optional<Topic> topic;
  for (const Token& token : phrase) {
    const Formula* meaning = token.is(name) ? meaning_of_name(names, token.text) : nullptr;
    if (meaning == nullptr || ids_in(*meaning).size() != 1) continue;
    const Id id = ids_in(*meaning)[0];
    if (outline.things[id].role != Thing::Role::given) continue;
    const bool is_of_strings = has(phrase, string) && !has(phrase, list);
    topic = {id, !token.subscripts.empty() || has(phrase, element, each) || is_of_strings};
  }
  return topic;
}

std::vector<Words> lists_of_names(std::string_view sentence) {
  constexpr std::size_t longest_name = 40;
  const auto is_name = [](const std::string& word) {
    return !word.empty() && word.size() <= longest_name && (word[0] < '0' || word[0] > '9') &&
           word.find_first_of("[]()<>=+-*/.\"") == std::string::npos && !contains(word, "≤");
  };
  std::vector<Words> lists;
  for (std::size_t open = sentence.find_first_of("[(\""); open != std::string::npos;
       open = sentence.find_first_of("[(\"", open + 1)) {
    const bool is_text = sentence[open] == '"';
    const std::size_t close = sentence.find(is_text                 ? '"'
                                            : sentence[open] == '[' ? ']'
                                                                    : ')',
                                            open + 1);
    if (close == std::string::npos) break;
    Words names = split(sentence.substr(open + 1, close - open - 1), is_text ? ' ' : ',');
    for (std::string& name : names) name = trim(replace_all(name, "\"", ""));
    const bool is_list = names.size() >= 2 && std::ranges::all_of(names, is_name);
    if (is_list) lists.push_back(std::move(names));
    if (is_list || is_text) open = close;
  }
  return lists;
}

}  // namespace puri::statements
