#include "inputs/statement/predicates.hpp"

#include "inputs/format/syntax.hpp"

namespace puri::statements {
namespace {

using enum Sense;
using Formulas = std::vector<Formula>;

// Each step takes the tokens that it understands, so that what is left shows what was not.
class PredicateReader {
 public:
  PredicateReader(const Outline& outline, const Names& names, Span subject, Span predicate,
                  std::optional<Topic> topic)
      : outline_(outline),
        names_(names),
        subject_(subject.begin(), subject.end()),
        tokens_(predicate.begin(), predicate.end()),
        topic_(topic) {}

  Predicate read() {
    if (has(tokens_, permits)) return {};
    repeats();
    orders();
    sides();
    alphabet();
    choices();
    bounds();
    equalities();
    kinds_of_number();
    if (has(subject_, restricts, negation, only) ||
        has(tokens_, negation, restricts, only, one_of, or_more, or_less, under, over, at_least,
            at_most, less_than, more_than, up_to, multiple, repeated, distinct, ascending,
            descending, same) ||
        (has(tokens_, number, quoted, narrows) && !has(tokens_, describes)))
      found_.is_whole = false;
    return std::move(found_);
  }

 private:
  void take(auto... senses) {
    std::erase_if(tokens_, [&](const Token& token) { return token.is(senses...); });
  }

  void take_run(std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) tokens_[i] = {filler};
  }

  [[nodiscard]] bool is_at(std::size_t i, auto... senses) const {
    return i < tokens_.size() && tokens_[i].is(senses...);
  }

  // The subject, with more words such as "length" that the predicate has for it.
  Formulas subject_with(std::initializer_list<Sense> more) {
    found_.speaks_of_subject = true;
    Tokens phrase = subject_;
    for (const Sense sense : more) phrase.push_back({sense});
    Formulas meanings = meaning_of_phrase(outline_, names_, phrase, topic_);
    if (meanings.empty()) found_.is_whole = false;
    return meanings;
  }

  // The things that the subject is, or is a length of.
  std::vector<Id> subject_things() {
    found_.speaks_of_subject = true;
    Tokens phrase = subject_;
    std::erase_if(phrase, [](const Token& token) { return token.is(length, count); });
    std::vector<Id> ids;
    for (const Formula& meaning : meaning_of_phrase(outline_, names_, phrase, topic_))
      std::ranges::copy(ids_in(meaning), std::back_inserter(ids));
    return ids;
  }

  std::vector<Id> leaves(Thing::Kind kind) {
    std::vector<Id> found;
    for (const Id id : subject_things()) {
      std::ranges::copy_if(outline_.leaves_of(id), std::back_inserter(found),
                           [&](Id leaf) { return outline_.things[leaf].kind == kind; });
    }
    return found;
  }

  void add_property(const char* property) {
    const std::vector<Id> ids = subject_things();
    const auto is_single = [&](Id id) { return outline_.things[id].counts.empty(); };
    if (ids.size() == 2 && std::ranges::all_of(ids, is_single) &&
        std::string_view(property) == "distinct") {
      found_.facts.push_back(
          {Fact::Kind::condition, formula_of(ids[0]) + " != " + formula_of(ids[1])});
      return;
    }
    // "a and b have different words" may mean that they share none.
    if (ids.size() != 1) found_.is_whole = false;
    for (const Id id : ids) {
      // Which field of a record has to differ is more than a plain word tells.
      if (outline_.things[id].kind == Thing::Kind::rows && has(tokens_, prose))
        found_.is_whole = false;
      found_.facts.push_back({.kind = Fact::Kind::property, .left = property, .thing = id});
    }
  }

  void repeats() {
    const bool denies_repeats =
        has(tokens_, negation) && has(tokens_, repeated, same) && !has(tokens_, length);
    if (!denies_repeats && !has(tokens_, distinct)) return;
    const bool is_bounded = has(tokens_, or_more, or_less, at_most, between);
    if (has(tokens_, restricts) || (!is_bounded && has(tokens_, number, square_opening))) return;
    add_property("distinct");
    take(distinct, repeated, same, negation, only);
  }

  void orders() {
    if (!has(tokens_, ascending, descending) || has(tokens_, negation)) return;
    add_property(has(tokens_, ascending) ? "sorted" : "descending");
    take(ascending, descending);
  }

  // As in "an n × m grid".
  void sides() {
    for (std::size_t i = 0; i + 2 < tokens_.size(); ++i) {
      if (!is_at(i, name, number) || tokens_[i + 1].text != "*" || !is_at(i + 2, name, number) ||
          has(tokens_, or_more, or_less, at_most, under))
        continue;
      const Formulas both = subject_with({row, column, length});
      if (both.size() != 2) return;
      if (tokens_[i].text == tokens_[i + 2].text) equate({both[1]}, both[0]);
      equate_with(both[0], tokens_[i]);
      equate_with(both[1], tokens_[i + 2]);
      take_run(i, i + 3);
      take(length);
      return;
    }
  }

  void equate(const Formulas& subjects, const Formula& value) {
    std::ranges::copy(facts_of_chain({subjects, {value}}, {"="}), std::back_inserter(found_.facts));
    found_.is_known_to_hold = found_.is_known_to_hold || !subjects.empty();
  }

  void equate_with(const Formula& subject, const Token& value) {
    const Formula* known = value.is(name) ? meaning_of_name(names_, value.text) : &value.text;
    if (known == nullptr) found_.names.emplace(value.text, subject);
    equate({subject}, known != nullptr ? *known : subject);
  }

  // What a token adds to an alphabet. A sign stands for itself.
  [[nodiscard]] std::string characters_of(std::size_t i) const {
    constexpr std::string_view small = "abcdefghijklmnopqrstuvwxyz";
    constexpr std::string_view capital = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const Token& token = tokens_[i];
    if (token.is(lower_case)) return std::string(small);
    if (token.is(upper_case)) return std::string(capital);
    const bool has_case = has(tokens_, lower_case, upper_case);
    if (token.is(letters) && !has_case) return std::string(small) + std::string(capital);
    if (token.is(space)) return " ";
    const bool is_symbol = token.is(quoted, number) ||
                           (token.is(name) && meaning_of_name(names_, token.text) == nullptr);
    const bool is_bound = is_at(i + 1, or_more, or_less, things, characters, under, over) ||
                          (i > 0 && is_at(i - 1, length, at_most, at_least));
    return is_symbol && token.text.size() == 1 && !is_bound ? token.text : "";
  }

  void alphabet() {
    const bool names_letters = has(tokens_, lower_case, upper_case, letters);
    if (has(tokens_, negation) ||
        !(has(tokens_, consists) || (names_letters && !has(tokens_, describes))))
      return;
    const std::vector<Id> texts = leaves(Thing::Kind::text);
    const auto is_word = [](const Token& token) {
      return token.is(quoted) && token.text.size() > 1;
    };
    if (texts.empty() || std::ranges::any_of(tokens_, is_word)) return;
    std::string listed;
    std::string ranges;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const std::string own = characters_of(i);
      // As in "A~Z" and "0부터 9까지".
      const bool opens_range = own.size() == 1 && i + 2 < tokens_.size() &&
                               is_at(i + 1, up_to, between) && characters_of(i + 2).size() == 1;
      if (opens_range) {
        const int last = static_cast<unsigned char>(tokens_[i + 2].text[0]);
        for (int letter = static_cast<unsigned char>(own[0]); letter <= last; ++letter)
          ranges += static_cast<char>(letter);
        take_run(i, i + (is_at(i + 3, up_to) ? 4 : 3));
      } else if (own.size() == 1) {
        listed += own;
        take_run(i, i + 1);
      } else {
        ranges += own;
      }
    }
    const auto has_any_of = [&](const char* some) {
      return listed.find_first_of(some) != std::string::npos;
    };
    // In "the capitals A, E and I", the capitals are only those.
    if (has_any_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz") && names_letters)
      ranges.clear();
    if (has(tokens_, digits) && !has_any_of("0123456789") && !contains(ranges, "1"))
      ranges += "0123456789";
    if ((listed + ranges).empty()) return;
    for (const Id id : texts)
      found_.facts.push_back({.kind = Fact::Kind::alphabet, .left = listed + ranges, .thing = id});
    // A word that is not known may be one more kind of character.
    if (has(tokens_, arithmetic) ||
        (has(tokens_, prose) && !has(tokens_, describes, things, gives)))
      found_.is_whole = false;
    has_alphabet_ = true;
    take(consists, only, lower_case, upper_case, letters, digits, space, one_of);
  }

  void choices() {
    const bool lists_them = has(tokens_, one_of, consists) ||
                            (has(tokens_, conjunction) && !has(tokens_, describes, gives, between));
    if (!lists_them || has(tokens_, negation, or_more, or_less, up_to, between, at_most, at_least,
                           length, under, over))
      return;
    const bool has_literals = has(tokens_, quoted, number);
    Words words;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token& token = tokens_[i];
      const bool is_bare = !has_literals && has(tokens_, one_of) && token.is(prose, name) &&
                           static_cast<unsigned char>(token.text[0]) < 0x80;
      if (token.is(number))
        words.push_back((i > 0 && tokens_[i - 1].text == "-" ? "-" : "") + token.text);
      if (token.is(quoted) || is_bare) words.push_back(token.text);
    }
    if (words.size() < 2) return;
    const bool are_numbers = std::ranges::all_of(
        words, [](const std::string& word) { return formats::integer_in(word).has_value(); });
    const std::vector<Id> ids =
        leaves(are_numbers && !has(tokens_, quoted) ? Thing::Kind::integer : Thing::Kind::text);
    // `s[i]` of a string is one of its characters.
    const bool are_characters =
        std::ranges::all_of(words, [](const std::string& word) { return word.size() == 1; });
    for (const Id id : ids) {
      const Words seen = outline_.things[id].all_seen();
      const bool is_longer =
          std::ranges::any_of(seen, [](const std::string& word) { return word.size() > 1; });
      if (are_characters && is_longer && outline_.things[id].kind == Thing::Kind::text) {
        found_.facts.push_back({.kind = Fact::Kind::alphabet,
                                .left = join({words.begin(), words.end()}, "").en,
                                .thing = id});
      } else {
        found_.facts.push_back({.kind = Fact::Kind::choice, .thing = id, .words = words});
      }
    }
    if (!ids.empty()) take(one_of, consists, only, quoted, number);
  }

  // What a bound at that place is for: a word before it, or the unit after it, may turn to a
  // length.
  Formulas bounded_by(std::size_t begin, std::size_t end) {
    const bool has_length_before = has(Span(tokens_).first(begin), length) ||
                                   (is_at(end + 1, length) && !is_at(end + 2, number, topic));
    const bool counts_letters =
        is_at(end, things) && has(subject_, prose) && !has(subject_, count) && has_alphabet_;
    if (is_at(end, characters) || counts_letters)
      return as_numbers(outline_, subject_with({string, length}));
    if (has_length_before) return subject_with({length});
    if (has(Span(tokens_).first(begin), element) && !has(subject_, length))
      return as_numbers(outline_, subject_with({each, element}));
    const bool counts_things = is_at(end, things, element) && !has(subject_, length);
    return as_numbers(outline_, counts_things ? subject_with({count}) : subject_with({}));
  }

  void add_bound(std::size_t begin, std::size_t end, const char* sign) {
    const auto value = formula_in(outline_, names_, Span(tokens_).subspan(begin, end - begin));
    if (!value) {
      found_.speaks_of_subject = true;
      found_.is_whole = false;
      return;
    }
    last_bounded_ = bounded_by(begin, end);
    const bool is_of_magnitude = has(subject_, magnitude) || has(tokens_, magnitude);
    std::ranges::copy(facts_of_chain({last_bounded_, {*value}}, {sign}),
                      std::back_inserter(found_.facts));
    if (is_of_magnitude && sign[0] == '<')
      std::ranges::copy(facts_of_chain({{"-(" + *value + ")"}, last_bounded_}, {sign}),
                        std::back_inserter(found_.facts));
    take_run(begin, end);
  }

  // Where the formula that ends at `end` begins.
  [[nodiscard]] std::size_t start_of_formula(std::size_t end) const {
    std::size_t begin = end;
    while (begin > 0) {
      std::size_t operand = begin;
      while (operand > 0 && is_at(operand - 1, length, list, element, row, column, count))
        --operand;
      if (operand == 0 || !is_at(operand - 1, name, number) ||
          (operand < begin && !is_at(operand - 1, name)))
        break;
      begin = operand - 1;
      if (begin == 0 || !is_at(begin - 1, arithmetic)) break;
      --begin;
    }
    return begin;
  }

  [[nodiscard]] std::size_t end_of_formula(std::size_t begin) const {
    std::size_t end = begin;
    for (bool wants_operand = true;; ++end) {
      const bool is_aspect =
          is_at(end, length) && (wants_operand ? is_at(end + 1, name) : is_at(end - 1, name));
      if (!is_aspect && !is_at(end, arithmetic) && !(wants_operand && is_at(end, name, number)))
        return end;
      if (!is_aspect) wants_operand = is_at(end, arithmetic);
    }
  }

  void bounds() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token word = tokens_[i];
      const std::size_t end = i > 0 && is_at(i - 1, things, characters, prose) ? i - 1 : i;
      const std::size_t begin = start_of_formula(end);
      const std::size_t after = is_at(i + 1, length) && !is_at(i + 2, name) ? i + 2 : i + 1;
      const bool has_before = begin < end;
      const bool has_after = end_of_formula(after) > after;
      if (word.is(under, over) && is_at(i + 1, number)) continue;
      if (word.is(or_more, or_less, under, over) && has_before) {
        add_bound(begin, end,
                  word.is(or_more)   ? ">="
                  : word.is(or_less) ? "<="
                  : word.is(over)    ? ">"
                                     : "<");
      } else if (word.is(at_least, at_most, less_than, more_than) && has_after) {
        add_bound(after, end_of_formula(after),
                  word.is(at_least)    ? ">="
                  : word.is(at_most)   ? "<="
                  : word.is(more_than) ? ">"
                                       : "<");
      } else if (word.is(between, up_to) && has_after && (has_before || word.is(between))) {
        range(i, has_before ? begin : after, has_before ? end : end_of_formula(after));
      } else {
        continue;
      }
      take_run(i, i + 1);
    }
  }

  // "1 ~ 9", "1부터 9까지" or "between 1 and 9". `word` is the place of its first word.
  void range(std::size_t word, std::size_t begin, std::size_t end) {
    const std::size_t high = std::max(word, end) + 1;
    const std::size_t high_end = end_of_formula(high);
    if (high_end == high) {
      found_.is_whole = false;
      return;
    }
    // The unit after the second number is that of both.
    const auto low = formula_in(outline_, names_, Span(tokens_).subspan(begin, end - begin));
    add_bound(high, high_end, "<=");
    if (low)
      std::ranges::copy(facts_of_chain({{*low}, last_bounded_}, {"<="}),
                        std::back_inserter(found_.facts));
    if (low) take_run(begin, high_end + (is_at(high_end, up_to) ? 1 : 0));
  }

  // "as long as b", "of length 3" and "all equally long".
  void equalities() {
    if (has(tokens_, negation, or_more, or_less, under, over)) return;
    const bool is_of_length = has(subject_, length, count) || has(tokens_, length);
    for (std::size_t begin = 0; begin < tokens_.size(); ++begin) {
      const std::size_t end = end_of_formula(begin);
      const bool is_size = (is_of_length && !has(tokens_, describes, gives)) ||
                           (begin > 0 && is_at(begin - 1, length)) ||
                           (begin > 1 && is_at(begin - 2, length) && is_at(begin - 1, topic)) ||
                           is_at(end, characters);
      if (end == begin || !(is_size || has(tokens_, same))) continue;
      const Formulas subjects = bounded_by(begin, end);
      const auto value = formula_in(outline_, names_, Span(tokens_).subspan(begin, end - begin));
      if (!value && (end != begin + 1 || !is_at(begin, name) || subjects.size() != 1)) return;
      if (value) equate(subjects, *value);
      if (!value) equate_with(subjects[0], tokens_[begin]);
      take_run(begin, end);
      return take(same);
    }
    if (!has(tokens_, same) || !is_of_length || has(tokens_, prose)) return;
    const Formulas lengths = subject_with({length});
    const auto is_shared = [&](const Formula& one) {
      return std::ranges::all_of(ids_in(one), [&](Id id) {
        return outline_.things[id].role == Thing::Role::shared_length;
      });
    };
    if (lengths.empty() || !std::ranges::all_of(lengths, is_shared)) return;
    equate(lengths, lengths[0]);
    take(same);
  }

  void kinds_of_number() {
    if (!has(tokens_, positive, not_negative, odd, even, multiple) ||
        has(tokens_, negation, consists))
      return;
    if (has(tokens_, gives) && found_.facts.empty() && subject_.empty()) return;
    const Formulas numbers =
        last_bounded_.empty() ? as_numbers(outline_, subject_with({})) : last_bounded_;
    const auto factor = std::ranges::find(tokens_, number, &Token::sense);
    for (const Formula& one : numbers) {
      if (has(tokens_, positive, not_negative))
        found_.facts.push_back({.left = has(tokens_, positive) ? "1" : "0", .right = one});
      if (has(tokens_, odd, even))
        found_.facts.push_back(
            {Fact::Kind::condition, one + (has(tokens_, odd) ? " % 2 = 1" : " % 2 = 0")});
      if (has(tokens_, multiple) && factor != tokens_.end())
        found_.facts.push_back({Fact::Kind::condition, one + " % " + factor->text + " = 0"});
    }
    if (has(tokens_, multiple) && factor != tokens_.end()) {
      *factor = {filler};
      take(multiple);
    }
  }

  const Outline& outline_;
  const Names& names_;
  Tokens subject_;
  Tokens tokens_;
  std::optional<Topic> topic_;
  Formulas last_bounded_;
  bool has_alphabet_ = false;
  Predicate found_;
};

}  // namespace

Predicate read_predicate(const Outline& outline, const Names& names, Span subject, Span predicate,
                         std::optional<Topic> topic) {
  return PredicateReader(outline, names, subject, predicate, topic).read();
}

}  // namespace puri::statements
