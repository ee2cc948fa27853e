#include "inputs/statement/clauses.hpp"

#include "inputs/statement/phrases.hpp"
#include "inputs/statement/predicates.hpp"

namespace puri::statements {
namespace {

using enum Sense;
using Formulas = std::vector<Formula>;

bool has_bound(Span tokens) {
  return has(tokens, comparison, or_more, or_less, under, over, at_least, at_most, less_than,
             more_than, up_to);
}

// It is an example, or tells what to return. A promise about the answer is a rule of the input.
bool is_beside_the_point(Span sentence) {
  const bool promises = has(sentence, gives) && has(sentence, only, negation);
  if (sentence.empty() || sentence[0].is(example)) return true;
  return has(sentence, returns) && !promises;
}

// "0 is a wall", "a[i] is the price of item i" and "each row is [a, b]".
bool only_defines(Span clause) {
  const auto verb = std::ranges::find(clause, topic, &Token::sense);
  if (verb == clause.end()) return false;
  const Span subject(clause.begin(), verb);
  const Span predicate(verb, clause.end());
  if (has(predicate, square_opening) && !has(predicate, number)) return true;
  if (!has(predicate, prose, number, quoted)) return has(predicate, integer, string, list);
  if (has(predicate, consists) || subject.empty()) return false;
  const bool is_literal = subject.size() == 1 && subject[0].is(number, quoted);
  return is_literal ||
         (has(subject, name) &&
          (has(predicate, name) || std::ranges::count(predicate, prose, &Token::sense) > 1));
}

// Whether a clause from which nothing could be taken only says what the input means.
bool says_no_rule(Span clause) {
  if (has(clause, permits) && !has(clause, only, restricts))
    return !has_bound(clause) || has(clause, answer);
  if (has(clause, negation, only, stresses, restricts, distinct, repeated, ascending, descending,
          one_of, odd, even, multiple))
    return false;
  if (has(clause, describes)) return !has(clause, comparison);
  if (has_bound(clause) || has(clause, same, narrows)) return false;
  if (only_defines(clause)) return true;
  return !has(clause, consists) &&
         (has(clause, gives, acts, condition) || !has(clause, prose, number, quoted));
}

class SentenceReader {
 public:
  SentenceReader(const Outline& outline, const Names& names, std::optional<Topic> topic)
      : outline_(outline), names_(names) {
    reading.topic = topic;
  }

  Reading reading;

  void read(const Clause& clause) {
    const Span tokens = clause.tokens;
    std::optional<Facts> facts;
    if (has(tokens, comparison)) {
      facts = chain(tokens, clause.before);
    } else if (clause.before && !has_bound(tokens) &&
               !has(tokens, negation, distinct, repeated, restricts, stresses, positive)) {
      return;  // it only explains a word
    } else if (has(tokens, describes) && has(tokens, topic) &&
               !has(split_at(tokens, topic)[0], name, element, each, string) && !has_own_topic_) {
      // It numbers or explains something of the story.
    } else if (!has(tokens, condition, answer) || has(tokens, repeated, same, one_of)) {
      facts = subject_and_predicate(tokens, clause.before);
    }
    if (facts) reading.facts.insert(reading.facts.end(), facts->begin(), facts->end());
    if (!facts && !says_no_rule(tokens)) reading.is_whole = false;
  }

 private:
  void follow(Span phrase) {
    if (const auto topic = topic_of(outline_, names_, phrase)) {
      reading.topic = topic;
      has_own_topic_ = true;
    }
  }

  void note_use_of_topic(Span phrase) {
    if (!has(phrase, name) && !has_own_topic_) reading.needs_topic = true;
  }

  // One side of a comparison: a formula, or several things that it holds for alike.
  Formulas side(Span tokens) {
    if (has(tokens, number, arithmetic, total)) {
      const auto formula = formula_in(outline_, names_, tokens);
      return formula ? Formulas{*formula} : Formulas();
    }
    note_use_of_topic(tokens);
    return as_numbers(outline_, meaning_of_phrase(outline_, names_, tokens, reading.topic));
  }

  std::optional<Facts> chain(Span tokens, const std::optional<Tokens>& before) {
    if (has(tokens, condition, negation, restricts, answer, magnitude)) return std::nullopt;
    std::vector<Span> spans = split_at(tokens, comparison);
    Words signs;
    for (const Token& token : tokens) {
      if (token.is(comparison)) signs.push_back(token.text);
    }
    follow(spans[0]);
    spans[0] = split_at(spans[0], topic).back();
    if (spans[0].empty() && before) spans[0] = split_at(*before, comparison, topic).back();
    std::vector<Formulas> sides;
    for (std::size_t i = 0; i < spans.size(); ++i) {
      const bool follows_equals = i > 0 && signs[i - 1] == "=";
      const bool is_alias = follows_equals && spans[i].size() == 1 && spans[i][0].is(name) &&
                            meaning_of_name(names_, spans[i][0].text) == nullptr &&
                            sides.back().size() == 1;
      if (is_alias) reading.names[spans[i][0].text] = sides.back()[0];
      // As in "the length of a = the number of people".
      const bool is_gloss = follows_equals && !has(spans[i], name, number);
      sides.push_back(is_alias || is_gloss ? sides.back() : side(spans[i]));
      if (sides.back().empty()) return std::nullopt;
      if (!has(spans[i], number)) follow(spans[i]);
    }
    return facts_of_chain(sides, signs);
  }

  std::optional<Facts> subject_and_predicate(Span tokens, const std::optional<Tokens>& before) {
    auto verb = std::ranges::find(tokens, topic, &Token::sense);
    if (verb == tokens.end() && !tokens.empty() && tokens[0].is(name, each, element))
      verb = std::ranges::find_if(
          tokens, [](const Token& token) { return token.is(consists, gives, at_most); });
    // In "같은 이름은 없다", what seems to be the subject says half of the rule.
    const bool has_subject =
        verb != tokens.end() && !has(Span(tokens.begin(), verb), number, same, repeated, distinct,
                                     consists, lower_case, upper_case);
    Span subject = has_subject ? Span(tokens.begin(), verb) : Span();
    const Span predicate = has_subject ? Span(verb, tokens.end()) : tokens;
    if (!has_subject && before) subject = *before;
    if (!has_subject && !before && !has_bound(tokens)) follow(tokens);
    follow(subject);
    const bool was_guess = !has(subject, name) && !has_own_topic_;
    if (!has(subject, name) && reading.topic && has(subject, element, each) && !has(subject, count))
      reading.topic->is_of_items = true;
    Predicate found = read_predicate(outline_, names_, subject, predicate, reading.topic);
    reading.needs_topic = reading.needs_topic || (was_guess && found.speaks_of_subject);
    reading.names.merge(found.names);
    if (found.facts.empty() && !found.is_known_to_hold) return std::nullopt;
    if (!found.is_whole) reading.is_whole = false;
    return std::move(found.facts);
  }

  const Outline& outline_;
  const Names& names_;
  bool has_own_topic_ = false;
};

}  // namespace

Reading read_sentence(const Outline& outline, const Names& names, const Tokens& sentence,
                      std::optional<Topic> topic) {
  if (is_beside_the_point(sentence)) return {.topic = topic};
  SentenceReader reader(outline, names, topic);
  for (const Clause& clause : clauses_of(sentence)) reader.read(clause);
  return std::move(reader.reading);
}

bool hints_at_a_rule(const Tokens& sentence) {
  // What follows "… are given" is the task, and so is about the answer.
  const auto given = std::ranges::find(sentence, gives, &Token::sense);
  if (given == sentence.end() || sentence[0].is(example)) return false;
  const Span before(sentence.begin(), given);
  const bool is_denied = given + 1 != sentence.end() && (given + 1)->is(negation);
  const bool starts_with_given = before.empty();
  const Span about_input = starts_with_given ? split_at(sentence, returns)[0] : before;
  return is_denied ||
         has(about_input, distinct, repeated, ascending, descending, restricts, stresses, odd,
             even) ||
         (!before.empty() && before.back().is(only));
}

}  // namespace puri::statements
