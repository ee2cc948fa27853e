#include "inputs/statement/rules.hpp"

#include <set>

#include "base/unicode.hpp"
#include "inputs/statement/clauses.hpp"

namespace puri::statements {
namespace {

// A longer one is a story, and takes long to read.
constexpr std::size_t longest_sentence = 700;

Facts joined(Facts facts, const Facts& more) {
  for (const Fact& fact : more) {
    if (std::ranges::count(facts, fact) == 0) facts.push_back(fact);
  }
  return facts;
}

// Pairs of syllables, since Korean words change their endings. English words give their letters'.
std::set<std::u32string> pairs_in(Span tokens) {
  std::set<std::u32string> pairs;
  for (const Token& token : tokens) {
    const std::u32string letters = token.is(Sense::prose) ? decode_all(token.text) : U"";
    for (std::size_t i = 0; i + 1 < letters.size(); ++i) pairs.insert(letters.substr(i, 2));
  }
  return pairs;
}

class RuleReader {
 public:
  RuleReader(const Outline& outline, Introductions introductions, const Sections& sections,
             const Fits& fits)
      : outline_(outline),
        names_(std::move(introductions.names)),
        topics_(std::move(introductions.topics)),
        sections_(sections),
        fits_(fits) {}

  Rules read() {
    const std::size_t count = sections_.rules.size();
    // A name may be used before the sentence that gives it.
    for (std::size_t i = 0; i < count; ++i) names_.merge(reading_of(i, topics_[i]).names);
    std::vector<bool> is_read(count);
    std::vector<std::size_t> nameless;
    std::optional<Topic> last;
    for (std::size_t i = 0; i < count; ++i) {
      const Reading reading = reading_of(i, std::nullopt);
      if (reading.needs_topic) nameless.push_back(i);
      if (!reading.needs_topic) is_read[i] = accept(reading);
      if (!topics_[i]) topics_[i] = last;
      if (reading.topic) last = reading.topic;
    }
    for (const std::size_t i : nameless) is_read[i] = accept(likeliest_reading(i));
    for (std::size_t i = 0; i < count; ++i) {
      if (!is_read[i]) rules_.unread.push_back(sections_.rules[i]);
    }
    for (const std::string& sentence : sections_.story) {
      if (sentence.size() <= longest_sentence && hints_at_a_rule(tokens(sentence)))
        rules_.unread.push_back(sentence);
    }
    return std::move(rules_);
  }

 private:
  [[nodiscard]] Tokens tokens(const std::string& sentence) const {
    return tokens_of(sentence, spellings_of(names_));
  }

  [[nodiscard]] Reading reading_of(std::size_t i, std::optional<Topic> topic) const {
    const std::string& sentence = sections_.rules[i];
    if (sentence.size() > longest_sentence) return {.is_whole = false};
    return read_sentence(outline_, names_, tokens(sentence), topic);
  }

  bool accept(const Reading& reading) {
    Facts all = joined(rules_.facts, reading.facts);
    if (all.size() > rules_.facts.size() && !fits_(all)) return false;
    rules_.facts = std::move(all);
    return reading.is_whole;
  }

  // Whether it bounds something for the first time, as a sentence with no name is bound to.
  [[nodiscard]] bool fills_a_gap(const Reading& reading) const {
    const auto is_like = [&](const Fact& fact, const Fact& old) {
      if (fact.kind == Fact::Kind::at_most) return old.kind == fact.kind && old.left == fact.left;
      return old.kind == fact.kind && old.thing == fact.thing && fact.kind != Fact::Kind::condition;
    };
    const auto is_upper = [](const Fact& fact) {
      return fact.kind != Fact::Kind::at_most || !ids_in(fact.left).empty();
    };
    if (std::ranges::none_of(reading.facts, is_upper)) return !reading.facts.empty();
    return std::ranges::any_of(reading.facts, [&](const Fact& fact) {
      return is_upper(fact) && std::ranges::none_of(rules_.facts, [&](const Fact& old) {
               return is_like(fact, old);
             });
    });
  }

  // How many of its words the story has just before that thing's name.
  [[nodiscard]] std::size_t likeness(std::size_t i, Id id) const {
    const auto own = pairs_in(tokens(sections_.rules[i]));
    std::size_t most = 0;
    for (const std::string& sentence : sections_.story) {
      if (sentence.size() > longest_sentence || !contains(sentence, outline_.things[id].name))
        continue;
      Tokens described;
      for (const Token& token : tokens(sentence)) {
        described.push_back(token);
        if (!token.is(Sense::name) || !names_.contains(token.text)) continue;
        const auto shared = std::ranges::count_if(
            pairs_in(described), [&](const auto& pair) { return own.contains(pair); });
        if (names_.at(token.text) == formula_of(id)) most = std::max<std::size_t>(most, shared);
        described.clear();
      }
    }
    return most;
  }

  [[nodiscard]] bool is_possible(const Reading& reading) const {
    return fills_a_gap(reading) && fits_(joined(rules_.facts, reading.facts));
  }

  // The samples and the other sentences rule out most of what it could be about.
  [[nodiscard]] Reading likeliest_reading(std::size_t i) const {
    const Tokens sentence = tokens(sections_.rules[i]);
    const Span subject(sentence.begin(), std::ranges::find(sentence, Sense::topic, &Token::sense));
    const bool goes_by_place = !outline_.is_of_function || !has(subject, Sense::prose);
    if (Reading reading = reading_of(i, topics_[i]);
        goes_by_place && !has(subject, Sense::each, Sense::string) && is_possible(reading))
      return reading;
    std::vector<std::pair<std::size_t, Reading>> readings;
    for (const Id id : outline_.top) {
      for (const bool is_of_items : {false, true}) {
        Reading reading = reading_of(i, Topic{id, is_of_items});
        if (!is_possible(reading)) continue;
        readings.emplace_back(likeness(i, id), std::move(reading));
        break;
      }
    }
    // It may have said nothing of the input after all.
    if (readings.empty()) return {.is_whole = says_nothing(i)};
    std::ranges::stable_sort(readings, std::greater(), [](const auto& each) { return each.first; });
    if (readings.size() == 1 || readings[0].first > readings[1].first) return readings[0].second;
    // "All strings are …" holds for each of them. Otherwise that is only the safest guess.
    Reading all{.is_whole = !has(subject, Sense::prose)};
    for (const auto& [score, reading] : readings) {
      all.facts = joined(all.facts, reading.facts);
      all.is_whole = all.is_whole && reading.is_whole;
    }
    return all;
  }

  // Whether it is understood, and adds nothing to what is known.
  [[nodiscard]] bool says_nothing(std::size_t i) const {
    const Reading reading = reading_of(i, topics_[i]);
    return reading.is_whole && joined(rules_.facts, reading.facts).size() == rules_.facts.size();
  }

  const Outline& outline_;
  Names names_;
  std::vector<std::optional<Topic>> topics_;
  const Sections& sections_;
  const Fits& fits_;
  Rules rules_;
};

}  // namespace

Rules read_rules(const Outline& outline, Introductions introductions, const Sections& sections,
                 const Fits& fits) {
  return RuleReader(outline, std::move(introductions), sections, fits).read();
}

}  // namespace puri::statements
