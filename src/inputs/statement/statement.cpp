#include "inputs/statement/statement.hpp"

#include "inputs/format/check.hpp"
#include "inputs/format/input_format.hpp"
#include "inputs/format/notations.hpp"
#include "inputs/format/parse.hpp"
#include "inputs/format/propose.hpp"
#include "inputs/statement/rules.hpp"

namespace puri {
namespace statements {
namespace {

// The format is written and tried once for each sentence and each of its readings.
constexpr std::size_t most_things = 60;
constexpr std::size_t most_sample_bytes = 32 << 10;

struct Draft {
  std::string text;
  OpenPoints points;
  bool is_layout_stated = false;
};

// This is quick, since it does not look for an input of its own.
bool admits(const std::string& text, const Words& inputs,
            const std::optional<Words>& parameters) try {
  const formats::Format format = formats::parse_format(text);
  return std::ranges::none_of(inputs, [&](const std::string& input) {
    const formats::Value value =
        parameters ? read_arguments(format, slots_of_parameters(format, *parameters), input)
                   : read_lines(format, input);
    return first_fault(format, value).has_value();
  });
} catch (const BadInput&) {
  return false;
}

bool makes_inputs(const std::string& text, const std::optional<Words>& parameters) try {
  (void)InputFormat(text, parameters);
  return true;
} catch (const BadInput&) {
  return false;
}

class Drafter {
 public:
  Drafter(Outline outline, const Words& inputs, const std::optional<Words>& parameters)
      : outline_(std::move(outline)), inputs_(inputs), parameters_(parameters) {}

  std::optional<Draft> draft(const Sections& sections) {
    if (outline_.things.size() > most_things) return std::nullopt;
    const Introductions introductions = parameters_ ? introduce_parameters(outline_, sections.rules)
                                                    : introduce_lines(outline_, sections.rules);
    if (!fits({})) return std::nullopt;
    Rules rules = read_rules(outline_, introductions, sections,
                             [&](const Facts& facts) { return fits(facts); });
    if (rules.facts.empty()) return std::nullopt;
    facts_ = std::move(rules.facts);
    narrow_until_usable();
    for (const Facts& habit : plain_habits(outline_, facts_)) adopt(habit);
    for (const Fact& source : sources_seen(outline_)) {
      if (adopt({source})) guessed_.push_back(source.thing);
    }
    const Written written = write_format(outline_, facts_).value();
    if (!makes_inputs(written.text, parameters_)) return std::nullopt;
    guessed_.insert(guessed_.end(), written.guessed.begin(), written.guessed.end());
    if (!introductions.confirms_layout)
      guessed_.insert(guessed_.end(), outline_.top.begin(), outline_.top.end());
    return Draft{
        written.text, {std::move(rules.unread), guessed_names()}, introductions.confirms_layout};
  }

 private:
  [[nodiscard]] bool fits(const Facts& facts) const {
    const auto written = write_format(outline_, facts);
    return written && admits(written->text, inputs_, parameters_);
  }

  [[nodiscard]] bool is_usable(const Facts& facts) const {
    const auto written = write_format(outline_, facts);
    return written && admits(written->text, inputs_, parameters_) &&
           makes_inputs(written->text, parameters_);
  }

  bool adopt(const Facts& more) {
    Facts all = facts_;
    all.insert(all.end(), more.begin(), more.end());
    if (!is_usable(all)) return false;
    facts_ = std::move(all);
    return true;
  }

  // Bounds that hold one at a time may together allow a larger input than puri makes.
  void narrow_until_usable() {
    if (is_usable(facts_)) return;
    for (const char* most : {"100000", "1000", "100"}) {
      Facts caps;
      for (const Thing& thing : outline_.things) {
        for (const Formula& count : thing.counts) {
          if (!ids_in(count).empty()) caps.push_back({.left = count, .right = most});
        }
        if (thing.kind == Thing::Kind::text && !ids_in(*thing.breadth).empty())
          caps.push_back({.left = *thing.breadth, .right = most});
      }
      if (!adopt(caps)) continue;
      for (const Fact& cap : caps) guessed_.push_back(ids_in(cap.left)[0]);
      return;
    }
  }

  // A length that has no name in the format goes by that of its list.
  [[nodiscard]] Words guessed_names() const {
    Words names;
    for (const Id id : guessed_) {
      const Thing& thing = outline_.things[id];
      const std::string& name =
          thing.role == Thing::Role::own_length ? outline_.things[*thing.owner].name : thing.name;
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names;
  }

  Outline outline_;
  const Words& inputs_;
  const std::optional<Words>& parameters_;
  Facts facts_;
  std::vector<Id> guessed_;
};

std::vector<Outline> outlines_for(const Sections& sections, const Words& inputs,
                                  const std::optional<Words>& parameters) {
  constexpr std::size_t most_layouts = 4;
  std::vector<Outline> outlines;
  if (parameters) {
    std::vector<std::size_t> widths;
    for (const std::string& sentence : sections.rules) {
      for (const Words& names : lists_of_names(sentence)) widths.push_back(names.size());
    }
    if (auto outline = outline_of_calls(inputs, *parameters, widths))
      outlines.push_back(std::move(*outline));
    return outlines;
  }
  for (const std::string& layout : formats::layouts_of(inputs)) {
    if (outlines.size() < most_layouts && admits(layout, inputs, parameters))
      outlines.push_back(outline_of_lines(layout, inputs));
  }
  return outlines;
}

}  // namespace
}  // namespace statements

std::optional<std::string> format_from_statement(std::string_view statement, const Words& inputs,
                                                 const std::optional<Words>& parameters) {
  using namespace statements;
  const Sections sections = sections_of(statement);
  Words small;
  std::size_t bytes = 0;
  for (const std::string& input : inputs) {
    if (bytes + input.size() > most_sample_bytes) continue;
    bytes += input.size();
    small.push_back(input);
  }
  if (small.empty() || sections.rules.size() > most_rule_sentences) return std::nullopt;
  std::optional<Draft> best;
  const auto doubts = [](const Draft& draft) {
    // A layout that explains little has few names to guess, and is no better for that.
    return std::tuple(!draft.is_layout_stated, draft.points.unread.size(),
                      draft.is_layout_stated ? draft.points.guessed.size() : 0);
  };
  for (Outline& outline : outlines_for(sections, small, parameters)) {
    std::optional<Draft> draft = Drafter(std::move(outline), small, parameters).draft(sections);
    if (draft && admits(draft->text, inputs, parameters) &&
        (!best || doubts(*draft) < doubts(*best)))
      best = std::move(draft);
  }
  if (!best) return std::nullopt;
  std::string text = marked_as_read(best->text, best->points);
  return text.size() <= formats::largest_format ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace puri
