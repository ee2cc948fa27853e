#include "inputs/statement/writing.hpp"

#include <map>
#include <set>

#include "inputs/format/expression.hpp"
#include "inputs/format/propose.hpp"
#include "inputs/format/scope.hpp"

namespace puri::statements {
namespace {

using Kind = Thing::Kind;
using Role = Thing::Role;

std::optional<formats::Number> constant_in(const std::string& text) try {
  formats::Scanner scanner(text);
  const formats::Expr value = formats::parse_number(scanner, {{}});
  return scanner.rest().empty() ? formats::Scope(0).number(value) : std::nullopt;
} catch (const BadInput&) {
  return std::nullopt;
}

std::string plus(const std::string& text, int more) {
  if (more == 0) return text;
  const auto number = formats::integer_in(text);
  if (number && std::abs(*number / 2) < INT64_MAX / 4) return std::to_string(*number + more);
  return text + (more > 0 ? "+" : "") + std::to_string(more);
}

// The bound that all of these come to. Of the constants, only the tightest stays.
std::string tightest(const std::set<std::string>& bounds, bool is_low) {
  std::string constant;
  std::string text;
  const auto add = [&](const std::string& bound) {
    text = text.empty() ? bound : (is_low ? "max(" : "min(") + text + ", " + bound + ")";
  };
  for (const std::string& bound : bounds) {
    const auto value = constant_in(bound);
    if (!value) add(bound);
    if (value && (constant.empty() || (*value > constant_in(constant)) == is_low)) constant = bound;
  }
  if (!constant.empty()) add(constant);
  return text;
}

std::string choice_of(const Words& words, Kind kind) {
  const std::set<std::string> different(words.begin(), words.end());
  const auto is_number = [](const std::string& word) {
    return formats::integer_in(word).has_value();
  };
  // A choice among numbers would lose its quotes.
  const bool is_pattern = kind == Kind::text && std::ranges::all_of(words, is_number);
  std::string text;
  for (const std::string& word : different) {
    const bool is_plain = !word.empty() && word.find_first_of("|,}#\"' ") == std::string::npos;
    text += (text.empty() ? "" : "|") + (is_plain ? word : '"' + word + '"');
  }
  return is_pattern ? "/" + text + "/" : "{" + text + "}";
}

class Writer {
 public:
  Writer(const Outline& outline, Facts facts) : outline_(outline), facts_(std::move(facts)) {}

  std::optional<Written> write() {
    if (outline_.is_of_function) write_lone_numbers();
    for (const Id id : outline_.top) {
      if (!texts_.contains(id)) append(item(id), thing(id).starts_line);
    }
    const auto holds_anyway = [&](const Fact& fact) {
      if (fact.kind != Fact::Kind::at_most || !is_known(fact.left + fact.right)) return false;
      const auto left = constant_in(spelt(fact.left));
      return left && *left + fact.gap <= constant_in(spelt(fact.right));
    };
    if (!std::ranges::all_of(facts_, holds_anyway)) return std::nullopt;
    return std::move(written_);
  }

 private:
  struct Bounds {
    std::set<std::string> lows;
    std::set<std::string> highs;
  };

  [[nodiscard]] const Thing& thing(Id id) const { return outline_.things[id]; }

  void append(const std::string& item, bool starts_line) {
    std::string& text = written_.text;
    text += (text.empty() ? "" : starts_line ? "\n" : ", ") + item;
  }

  [[nodiscard]] bool is_known(const Formula& formula) const {
    return std::ranges::all_of(ids_in(formula), [&](Id id) { return texts_.contains(id); });
  }

  [[nodiscard]] std::string spelt(const Formula& formula) const {
    Words pieces = split(formula, '$');
    for (std::size_t i = 1; i < pieces.size(); i += 2) pieces[i] = texts_.at(std::stoul(pieces[i]));
    return join({pieces.begin(), pieces.end()}, "").en;
  }

  // The facts that bound it by what has been written.
  [[nodiscard]] Bounds bounds_of(Id id) const {
    const int step = thing(id).kind == Kind::real ? 0 : 1;
    Bounds bounds;
    for (const Fact& fact : facts_) {
      if (fact.kind != Fact::Kind::at_most) continue;
      if (fact.right == formula_of(id) && is_known(fact.left))
        bounds.lows.insert(plus(spelt(fact.left), step * fact.gap));
      if (fact.left == formula_of(id) && is_known(fact.right))
        bounds.highs.insert(plus(spelt(fact.right), -step * fact.gap));
    }
    return bounds;
  }

  // In `min(n, 100)`, the 100 is needless if n has that bound itself.
  [[nodiscard]] std::set<std::string> without_implied(const std::set<std::string>& bounds,
                                                      std::set<std::string> Bounds::*side) const {
    std::set<std::string> needed = bounds;
    for (const std::string& bound : bounds) {
      const std::string name = bound.substr(0, bound.find_first_of("+-"));
      const auto offset = formats::integer_in(replace_all(bound.substr(name.size()), "+", ""));
      if (!ranges_.contains(name) || (name != bound && !offset)) continue;
      for (const std::string& implied : ranges_.at(name).*side)
        needed.erase(plus(implied, static_cast<int>(offset.value_or(0))));
    }
    return needed.empty() ? bounds : needed;
  }

  void guess(Id id) { written_.guessed.push_back(id); }

  // What is missing comes from the samples. A length is at least 1 unless a sample says otherwise.
  std::pair<std::string, std::string> take_range(Id id) {
    auto [lows, highs] = bounds_of(id);
    std::erase_if(facts_, [&](const Fact& fact) {
      return fact.kind == Fact::Kind::at_most &&
             ((fact.right == formula_of(id) && is_known(fact.left)) ||
              (fact.left == formula_of(id) && is_known(fact.right)));
    });
    for (const std::string& low : lows) {
      if (highs.contains(low) && thing(id).role != Role::given)
        return keep_equal(id, low, {lows, highs});
    }
    const Words seen = thing(id).all_seen();
    const std::string usual =
        thing(id).kind == Kind::moment ? formats::guess_moments(seen) : formats::guess_bounds(seen);
    const bool is_time = thing(id).kind == Kind::moment && contains(usual, ":");
    const bool needs_low = lows.empty() && thing(id).role == Role::given && !is_count(id);
    if ((needs_low || highs.empty()) && !is_time) guess(id);
    if (lows.empty()) lows.insert(usual.substr(0, usual.find("..")));
    const bool is_numbers =
        thing(id).kind == Kind::integer && thing(id).role == Role::given && !outline_.is_lone(id);
    const auto ceiling = highs.empty() && is_numbers ? ceiling_seen(outline_, id) : std::nullopt;
    if (highs.empty())
      highs.insert(ceiling && texts_.contains(*ceiling) ? texts_.at(*ceiling)
                                                        : usual.substr(usual.find("..") + 2));
    ranges_[thing(id).name] = {lows, highs};
    std::string high = tightest(without_implied(highs, &Bounds::highs), false);
    if (thing(id).kind == Kind::real && !contains(high, ".")) high += "+0.00";
    return {tightest(without_implied(lows, &Bounds::lows), true), high};
  }

  // A length that equals something else is written as that, which then has to keep its bounds.
  std::pair<std::string, std::string> keep_equal(Id id, const std::string& value,
                                                 const Bounds& bounds) {
    const auto same =
        std::ranges::find_if(texts_, [&](const auto& entry) { return entry.second == value; });
    const Formula own = same != texts_.end() && outline_.is_lone(same->first)
                            ? formula_of(same->first)
                            : formula_of(id);
    for (const std::string& low : bounds.lows) {
      if (low != value && !ranges_[value].lows.contains(low))
        facts_.push_back({.left = low, .right = own});
    }
    for (const std::string& high : bounds.highs) {
      if (high != value && !ranges_[value].highs.contains(high))
        facts_.push_back({.left = own, .right = high});
    }
    return {value, value};
  }

  [[nodiscard]] bool is_count(Id id) const {
    return std::ranges::any_of(outline_.things, [&](const Thing& other) {
      return std::ranges::count(other.counts, formula_of(id)) > 0;
    });
  }

  // Those that have both bounds come first, since the others may go by them.
  void write_lone_numbers() {
    std::vector<Id> left;
    for (Id id = 0; id < outline_.things.size(); ++id) {
      const bool has_choice = std::ranges::any_of(facts_, [&](const Fact& fact) {
        return (fact.kind == Fact::Kind::choice || fact.kind == Fact::Kind::source) &&
               thing(fact.thing).breadth == formula_of(id);
      });
      if (outline_.is_lone(id) && !has_choice) left.push_back(id);
    }
    while (!left.empty()) {
      const auto next = std::ranges::max_element(left, {}, [&](Id id) {
        const Bounds bounds = bounds_of(id);
        return std::tuple(!bounds.highs.empty(), thing(id).role == Role::given && is_tied(id),
                          thing(id).role != Role::given);
      });
      write_lone_number(*next);
      left.erase(next);
    }
  }

  // Whether some length equals it, in which case it should have its name first.
  [[nodiscard]] bool is_tied(Id id) const {
    return std::ranges::any_of(facts_, [&](const Fact& fact) {
      return fact.left == formula_of(id) &&
             std::ranges::count(facts_, Fact{.left = fact.right, .right = fact.left}) > 0;
    });
  }

  void write_lone_number(Id id) {
    if (thing(id).role == Role::given) return append(item(id), true);
    const auto [low, high] = take_range(id);
    if (low == high) {
      const bool is_plain = low.find_first_of("+-*/") == std::string::npos;
      texts_[id] = is_plain ? low : "(" + low + ")";
      if (!written_.text.empty()) written_.text += conditions();
      return;
    }
    texts_[id] = thing(id).name;

    append(thing(id).name + " " + low + ".." + high + conditions(), true);
  }

  // Those of the remaining facts that can now be said, as a `where`.
  std::string conditions() {
    std::set<std::string> tests;
    std::erase_if(facts_, [&](const Fact& fact) {
      const bool is_test = fact.kind == Fact::Kind::at_most || fact.kind == Fact::Kind::condition;
      if (!is_test || !is_known(fact.left + fact.right)) return false;
      if (fact.kind == Fact::Kind::condition) tests.insert(spelt(fact.left));
      if (fact.kind == Fact::Kind::condition) return true;
      const std::string left = plus(spelt(fact.left), fact.gap);
      const std::string right = spelt(fact.right);
      if (constant_in(left) && constant_in(right)) return false;
      if (left == right) return true;
      const bool is_equal = tests.erase(right + " <= " + left) > 0;
      tests.insert(left + (is_equal ? " = " : " <= ") + right);
      return true;
    });
    return tests.empty() ? "" : " where " + join({tests.begin(), tests.end()}, " and ").en;
  }

  std::vector<Fact> take_facts(Id id, Fact::Kind kind) {
    const auto is_its = [&](const Fact& fact) { return fact.kind == kind && fact.thing == id; };
    Facts taken;
    std::ranges::copy_if(facts_, std::back_inserter(taken), is_its);
    std::erase_if(facts_, is_its);
    return taken;
  }

  // A choice, or a source, says all that bounds and an alphabet could.
  void forget_bounds(Id id) {
    const Thing& own = thing(id);
    const Formula bounded = own.breadth.value_or(formula_of(id));
    const bool is_shared = own.breadth && is_known(*own.breadth);
    std::erase_if(facts_, [&](const Fact& fact) {
      return fact.kind == Fact::Kind::at_most && !is_shared &&
             (fact.left == bounded || fact.right == bounded);
    });
    take_facts(id, Fact::Kind::alphabet);
  }

  std::string length(const Formula& formula, const char* between) {
    if (is_known(formula)) return spelt(formula);
    const auto [low, high] = take_range(ids_in(formula).front());
    return low == high ? low : low + between + high;
  }

  std::string text(Id id) {
    const Thing& own = thing(id);
    const Words seen = own.all_seen();
    const Facts alphabets = take_facts(id, Fact::Kind::alphabet);
    if (!alphabets.empty())
      return "/" + formats::class_of_characters(alphabets.back().left) + "{" +
             length(*own.breadth, ",") + "}/";
    guess(id);
    // With no alphabet, words of one's own making would most likely mean nothing.
    const bool is_spaced =
        std::ranges::any_of(seen, [](const std::string& word) { return contains(word, " "); });
    const bool is_ascii =
        std::ranges::all_of(join({seen.begin(), seen.end()}, "").en,
                            [](char letter) { return letter >= ' ' && letter <= '~'; });
    const bool is_field = own.owner && !is_known(*own.breadth);
    if (!is_ascii || is_field || (is_spaced && !own.counts.empty())) {
      forget_bounds(id);
      return choice_of(seen, Kind::text);
    }
    return formats::guess_pattern(seen, length(*own.breadth, ","));
  }

  std::string rows(Id id) {
    std::string text;
    for (const std::vector<Id>& part : thing(id).parts) {
      text += text.empty() ? "(" : " | ";
      for (const Id field : part) {
        const bool is_first = field == part.front();
        const bool is_keyword = is_first && thing(id).parts.size() > 1;
        text += is_first ? "" : thing(field).starts_line ? "; " : ", ";
        if (is_keyword) forget_bounds(field);
        text += is_keyword ? '"' + thing(field).all_seen().front() + '"' : item(field);
      }
    }
    return text + (thing(id).is_spelt_as_words ? ") as words" : ")");
  }

  std::string content(Id id) {
    const Facts sources = take_facts(id, Fact::Kind::source);
    const Facts choices = take_facts(id, Fact::Kind::choice);
    if (!sources.empty() || !choices.empty()) forget_bounds(id);
    if (!sources.empty()) return "from " + thing(ids_in(sources[0].left)[0]).name;
    if (!choices.empty()) return choice_of(choices.back().words, thing(id).kind);
    if (thing(id).kind == Kind::rows) return rows(id);
    if (thing(id).kind == Kind::text) return text(id);
    if (thing(id).kind == Kind::truth) return "{true|false}";
    const auto [low, high] = take_range(id);
    return low + ".." + high;
  }

  std::string item(Id id) {
    const Thing& own = thing(id);
    std::string text = own.name;
    for (const Formula& count : own.counts) text += "[" + length(count, "..") + "]";
    const std::string values = content(id);
    // Strings with spaces each need a row.
    const bool needs_rows = own.counts.size() == 1 && values.starts_with('/') &&
                            contains(values.substr(0, values.find('{')), " ");
    text += needs_rows ? " (" + own.name + "_text " + values + ")" : " " + values;
    texts_[id] = own.name;
    std::set<std::string> properties;
    for (const Fact& fact : take_facts(id, Fact::Kind::property)) properties.insert(fact.left);
    for (const std::string& property : properties) text += " " + property;
    return text + conditions();
  }

  const Outline& outline_;
  /// Those that have yet to be written.
  Facts facts_;
  /// How each thing that has been written is referred to.
  std::map<Id, std::string> texts_;
  /// The bounds that each number was given, by its name.
  std::map<std::string, Bounds> ranges_;
  Written written_;
};

}  // namespace

std::optional<Written> write_format(const Outline& outline, const Facts& facts) {
  return Writer(outline, facts).write();
}

}  // namespace puri::statements
