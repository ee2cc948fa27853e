#include "problems/pack/real_answers.hpp"

#include <algorithm>

#include "problems/pack/checker.hpp"
#include "problems/pack/texts.hpp"

namespace puri {

bool RealAnswers::is_close_enough(const Case& test, const std::string& output, const Pairs& pairs,
                                  const RunContext& context) const {
  const ProblemFiles& files = programs_.files;
  const bool has_own_rule = !files.checker.empty() || files.tolerance;
  if (!has_own_rule && !files.forgives_reals && !files.special_judge) return false;
  const auto find_style = [&] {
    Words answers;
    for (const Case& small : small_cases_(context)) answers.push_back(small.answer);
    return style_of(answers);
  };
  const RealStyle style = small_cases_(context).empty() ? style_of({test.answer})
                                                        : style_.get(find_style, context.stop);
  const auto is_rounding = [&](const NumberPair& pair) { return rounds_to_expected(pair, style); };
  if (!has_own_rule) {
    const auto is_close = [&](const NumberPair& pair) {
      return is_near(pair, style) || is_rounding(pair);
    };
    return (files.special_judge || !style.is_exact()) && std::ranges::all_of(pairs, is_close);
  }
  // The rule may ask for more digits than the reference gives.
  std::string rounded;
  std::size_t done = 0;
  for (const NumberPair& pair : pairs) {
    if (!is_rounding(pair)) continue;
    const std::size_t start = pair.actual.data() - output.data();
    rounded.append(output, done, start - done).append(pair.expected);
    done = start + pair.actual.size();
  }
  return done > 0 && check_output(programs_, test, rounded + output.substr(done), context).ok();
}

RealAnswers::Tie RealAnswers::tie_in(const Case& test, const Pairs& pairs,
                                     const RunContext& context) const {
  if (test.has_stored_answer || programs_.files.tolerance == 0 ||
      !std::ranges::all_of(pairs, differs_in_last_digit))
    return Tie::no;
  // Only 0.00 and -0.00 are equal and spelt differently.
  const auto is_zero = [](const NumberPair& pair) {
    return value_of_number(pair.expected) == 0 && value_of_number(pair.actual) == 0;
  };
  if (std::ranges::all_of(pairs, is_zero)) return Tie::yes;

  const Reply<fs::path> file = references_.first(context);
  if (!file.ok()) return Tie::no;
  const Reply<Execution> run = programs_.run(
      {.file = file.value, .input = test.input, .variant = Variant::more_decimals}, context);
  const std::vector<std::string_view> precise = printed_numbers(run.value.output);
  if (!run.ok() || precise.size() != printed_numbers(test.answer).size()) return Tie::unknown;
  const bool rounds_for_itself =
      contains(programs_.program(file.value, context).value.source.code, "round");
  Tie tie = Tie::yes;
  for (const NumberPair& pair : pairs) {
    const std::string_view value = precise[pair.index];
    if (is_zero(pair) || is_half_way(pair, value)) continue;
    const bool shows_more = value_of_number(value) != value_of_number(pair.expected) ||
                            (value != pair.expected && !rounds_for_itself);
    if (shows_more) return Tie::no;
    tie = Tie::unknown;
  }
  return tie;
}

Response RealAnswers::reconsider(const Case& test, const std::string& output,
                                 const RunContext& context) const {
  const std::optional<Pairs> pairs = differing_reals(test.answer, output);
  if (!pairs || programs_.files.tolerance == 0) return rejected();
  if (is_close_enough(test, output, *pairs, context)) return {};
  if (tie_in(test, *pairs, context) != Tie::yes) return rejected();
  const NumberPair& first = pairs->front();
  return {.caveats = {
              {.part = "tie",
               .text = msg::rounds_a_tie(std::string(first.expected), std::string(first.actual)),
               .id = ids::rounding_tie,
               .cases = 1,
               .is_flaw = false}}};
}

bool RealAnswers::may_be_tie(const Case& test, std::string_view output,
                             const RunContext& context) const {
  const std::optional<Pairs> pairs = differing_reals(test.answer, output);
  return pairs && tie_in(test, *pairs, context) == Tie::unknown;
}

}  // namespace puri
