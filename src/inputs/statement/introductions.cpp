#include "inputs/statement/introductions.hpp"

#include <set>

namespace puri::statements {
namespace {

using enum Sense;

void give_name(Outline& outline, Id id, const std::string& name, Names& names) {
  names.emplace(name, formula_of(id));
  const auto is_plain = [](char letter) {
    return letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
  };
  if (!std::ranges::all_of(name, is_plain)) return;
  // The layout's own name for another thing may be this one.
  for (Thing& other : outline.things) {
    if (other.name == name) other.name += "_";
  }
  outline.things[id].name = name;
}

// The things of each line, or of each run of like lines. The lines of a test are each its own.
void add_lines(const Outline& outline, const std::vector<Id>& part,
               std::vector<std::vector<Id>>& lines) {
  for (const Id id : part) {
    const Thing& thing = outline.things[id];
    const bool has_many_lines =
        thing.parts.size() == 1 &&
        std::ranges::any_of(thing.parts[0].begin() + 1, thing.parts[0].end(),
                            [&](Id field) { return outline.things[field].starts_line; });
    if (has_many_lines) {
      add_lines(outline, thing.parts[0], lines);
      continue;
    }
    if (thing.starts_line || lines.empty()) lines.emplace_back();
    lines.back().push_back(id);
  }
}

// The N of `a_N`.
std::string index_of(const Token& token) { return token.text.substr(token.text.rfind('_') + 1); }

// In the order in which they first stand. `a_1` and `a_N` are one name.
Words new_names_in(const Tokens& sentence, const Names& known) {
  Words names;
  for (const Token& token : sentence) {
    if (!token.is(name) || is_one_of(token.text, "i j") ||
        meaning_of_name(known, token.text) != nullptr)
      continue;
    // "배열 A의 크기 N" gives N, and A is on another line.
    if (&token != &sentence.back() && (&token)[1].is(length, count)) continue;
    std::string base = token.text.substr(0, token.text.find('_'));
    if (base.size() == 2 && base[1] == 'i') base.pop_back();
    const bool has_series = std::ranges::any_of(sentence, [&](const Token& other) {
      return other.text.starts_with(base + "_") && is_one_of(index_of(other), "i N n M m K k");
    });
    if (contains(token.text, "_") && !has_series) base = token.text;
    if (!base.empty() && std::ranges::count(names, base) == 0) names.push_back(base);
  }
  return names;
}

bool mentions_counts(const Outline& outline, const std::vector<Id>& line,
                     const std::set<Id>& mentioned) {
  return std::ranges::all_of(line, [&](Id id) {
    const Thing& thing = outline.things[id];
    if (thing.counts.empty()) return true;
    // How many there are has to be said. A row's width need not be, unless it is free.
    if (std::ranges::any_of(ids_in(thing.counts.back()), [&](Id width) {
          return outline.things[width].role == Thing::Role::own_length;
        }))
      return false;
    const std::vector<Id> rows = ids_in(thing.counts[0]);
    return std::ranges::all_of(rows, [&](Id count) { return mentioned.contains(count); });
  });
}

}  // namespace

Introductions introduce_parameters(Outline& outline, const Words& sentences) {
  Introductions found{.topics = std::vector<std::optional<Topic>>(sentences.size())};
  for (const Id id : outline.top) found.names[outline.things[id].name] = formula_of(id);
  std::set<Id> named;
  for (const std::string& sentence : sentences) {
    const Tokens tokens = tokens_of(sentence, spellings_of(found.names));
    if (!tokens.empty() && tokens[0].is(example)) continue;
    const auto first = std::ranges::find(tokens, name, &Token::sense);
    const auto topic = topic_of(outline, found.names,
                                Span(tokens.begin(), first == tokens.end() ? first : first + 1));
    if (!topic || outline.things[topic->thing].parts.size() != 1) continue;
    const std::vector<Id> fields = outline.things[topic->thing].parts[0];
    for (const Words& names : lists_of_names(sentence)) {
      const auto is_taken = [&](const std::string& one) { return found.names.contains(one); };
      if (names.size() != fields.size() || std::ranges::any_of(names, is_taken) ||
          !named.insert(topic->thing).second)
        continue;
      for (std::size_t i = 0; i < names.size(); ++i)
        give_name(outline, fields[i], names[i], found.names);
    }
  }
  return found;
}

Introductions introduce_lines(Outline& outline, const Words& sentences) {
  std::vector<std::vector<Id>> lines;
  add_lines(outline, outline.top, lines);
  Introductions found;
  std::vector<std::set<Id>> mentioned(lines.size());
  std::size_t begun = 0;
  for (const std::string& sentence : sentences) {
    const Tokens tokens = tokens_of(sentence, spellings_of(found.names));
    const auto line_word = std::ranges::find(tokens, line, &Token::sense);
    // "Each line has …" goes on with the same lines.
    const bool goes_on = !tokens.empty() && tokens[0].is(each) && line_word - tokens.begin() == 1;
    const bool begins = line_word != tokens.end() && !goes_on;
    if (begins) ++begun;
    if (begun == 0 || begun > lines.size()) {
      found.topics.emplace_back();
      continue;
    }
    std::vector<Id> leaves;
    for (const Id id : lines[begun - 1])
      std::ranges::copy(outline.leaves_of(id), std::back_inserter(leaves));
    // So do bounds in brackets that follow the full stop.
    const bool is_aside = !tokens.empty() && tokens[0].is(opening);
    const Words names = begins || goes_on || is_aside ? new_names_in(tokens, found.names) : Words();
    for (std::size_t i = 0; i < names.size() && names.size() == leaves.size(); ++i)
      give_name(outline, leaves[i], names[i], found.names);
    for (const Token& token : tokens) {
      for (const std::string& word : {token.text, index_of(token)}) {
        if (const Formula* meaning = token.is(name) ? meaning_of_name(found.names, word) : nullptr)
          mentioned[begun - 1].insert(ids_in(*meaning)[0]);
      }
    }
    found.topics.emplace_back(Topic{lines[begun - 1].back(), true});
  }
  found.confirms_layout = begun == lines.size();
  for (std::size_t i = 0; i < lines.size(); ++i)
    found.confirms_layout =
        found.confirms_layout && mentions_counts(outline, lines[i], mentioned[i]);
  return found;
}

}  // namespace puri::statements
