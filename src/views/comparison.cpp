#include "views/comparison.hpp"

#include "views/labelled_tests.hpp"
#include "views/safe_text.hpp"
#include "views/texts.hpp"

namespace puri {

Comparison comparison_of(const Case& test, const std::string& output, bool output_cut,
                         const std::optional<Difference>& difference, std::size_t most_columns,
                         Locale locale) {
  constexpr std::size_t lines_around = 11;
  constexpr std::size_t lines_at_ends = 24;
  const auto unmarked = [&](const std::string& text) {
    std::vector<MarkedLine> lines;
    for (std::string& line : safe_lines(text, lines_at_ends, most_columns, locale))
      lines.push_back({std::move(line)});
    return lines;
  };
  Comparison comparison;
  const auto tests =
      difference && !output_cut ? differing_tests(test.answer, output) : std::nullopt;
  // With a tolerance, tests that differ in their text may be right.
  const bool is_exact =
      difference &&
      first_difference(test.answer, output, std::nullopt)->in_actual == difference->in_actual;
  if (tests && is_exact) {
    const Difference first = first_difference(tests->expected, tests->actual, std::nullopt).value();
    comparison = {
        excerpt_around(tests->expected, first.in_expected, lines_around, most_columns, locale),
        excerpt_around(tests->actual, first.in_actual, lines_around, most_columns, locale),
        msg::tests_differ(tests->labels.size(), tests->total, tests->labels.front())};
  } else if (difference) {
    comparison = {
        excerpt_around(test.answer, difference->in_expected, lines_around, most_columns, locale),
        excerpt_around(output, difference->in_actual, lines_around, most_columns, locale),
        msg::first_difference(grouped(line_at(output, difference->in_actual)))};
  } else {
    const bool known = test.kind != CaseKind::unanswered;
    comparison = {unmarked(known ? test.answer : msg::not_known().in(locale)), unmarked(output)};
  }
  if (output_cut) comparison.actual.push_back({msg::rest_not_kept().in(locale)});
  return comparison;
}

}  // namespace puri
