#include "repair/repair.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "repair/classics.hpp"
#include "repair/patch.hpp"
#include "repair/ranking.hpp"
#include "repair/search.hpp"
#include "repair/texts.hpp"

namespace puri {
namespace {

Finding search_note(FindingId id, Text text, Reveal level = Reveal::line) {
  return {std::move(id), Finding::Kind::note, level, std::move(text)};
}

// What the change does on the counterexample.
Text effect_on(const Counterexample& failure) {
  constexpr std::size_t longest_quoted = 30;
  const std::string_view expected = trim(failure.test.answer);
  const std::string_view actual = trim(failure.output);
  const auto is_short = [&](std::string_view text) {
    return !text.empty() && text.size() <= longest_quoted && !contains(text, "\n");
  };
  if (!failure.difference || !is_short(expected) || !is_short(actual) || expected == actual)
    return msg::counterexample_passes();
  return msg::answer_becomes(printable(actual), printable(expected));
}

Fix fix_of(const repair::ProvedEdit& proved_edit, const SourceFile& source,
           const Counterexample& failure) {
  Fix fix =
      repair::fix_between(readable_name(source.path.filename()), source.saved, proved_edit.text);
  std::vector<Text> sentences = proved_edit.reasons;
  if (sentences.front() == sentences.back()) sentences.resize(1);
  sentences.push_back(effect_on(failure));
  fix.text = join(sentences, " ");
  fix.mended = proved_edit.text;
  fix.cases_passed = proved_edit.proof.cases;
  fix.new_cases = proved_edit.proof.new_cases;
  fix.full_size = proved_edit.proof.full_size;
  return fix;
}

Repair result_of(const repair::Search& search, const repair::Task& task,
                 const Judgement& judgement) {
  const SourceFile& source = task.source;
  Repair result{.is_weak = !search.proved_edit,
                .lines = split(with_line_feeds(as_utf8(source.saved)), '\n')};
  std::vector<std::size_t> proved;
  if (search.proved_edit) {
    result.fix = fix_of(*search.proved_edit, source, *judgement.counterexample);
    proved = result.fix->lines;
    std::ranges::stable_partition(
        proved, [&](std::size_t line) { return line == search.proved_edit->line; });
  }
  repair::Lines named;
  for (const Finding& finding : judgement.findings) {
    if (finding.line && finding.kind != Finding::Kind::note) named.insert(*finding.line);
  }
  if (const auto line = judgement.counterexample->crash.line) named.insert(*line);
  // A proof says more than a departure, and may show it to be harmless.
  result.suspects = repair::on_lines_of_code(
      repair::rank_lines(search.faulty ? &*search.faulty : nullptr, proved, named,
                         proved.empty() ? task.leads : std::map<std::size_t, double>()),
      result.lines);
  return result;
}

Text why_not_searched(const SourceFile& source, const Counterexample& failure) {
  if (!can_repair(source.language)) return msg::other_language(printable(source.language.label));
  if (source.saved.size() > largest_repaired_source)
    return msg::source_too_large(grouped(largest_repaired_source));
  return failure.test.kind == CaseKind::unanswered ? msg::no_answers() : Text();
}

}  // namespace

bool can_repair(const Language& language) { return language.support->repairing.idioms != nullptr; }

Sequel<Repair> find_repair(const repair::Task& task, std::chrono::milliseconds budget,
                           const Judgement& judgement) {
  const SourceFile& source = task.source;
  if (Text why = why_not_searched(source, *judgement.counterexample); !why.empty())
    return {.notes = {search_note(ids::no_search, std::move(why))}};
  Sequel<Repair> found;
  Findings& notes = found.notes;
  repair::Search search(task, repair::diagnosed(judgement));
  const Stop& stop = task.tester.context.stop;
  try {
    const Stop spent = within_budget(stop, budget);
    // The rest of the budget is kept for proving what has been found.
    const auto for_trying = 5 * budget / 6;
    search.run(repair::editable_text(source.saved), judgement.counterexample->test,
               or_after(spent, for_trying), spent);
    if (search.lack == repair::Lack::new_cases) {
      notes.push_back(search_note(ids::no_new_cases, msg::no_new_cases()));
    } else if (search.lack == repair::Lack::different_answers) {
      notes.push_back(search_note(ids::no_different_answers, msg::no_different_answers()));
    } else if (search.tried == 0) {
      notes.push_back(search_note(ids::no_search, msg::nothing_to_try()));
    } else if (!search.proved_edit) {
      notes.push_back(search_note(ids::no_fix, msg::nothing_mends(grouped(search.tried))));
    }
  } catch (const Stopped&) {
    found.interrupted = stop();
    found.cut_short = true;
    if (!stop())
      notes.push_back(
          search_note(ids::search_out_of_time,
                      msg::search_out_of_time(grouped(search.tried), budget.count() / 1000)));
  } catch (const SystemError& trouble) {  // the verdict stands, since it was reached before this
    found.cut_short = true;
    notes.push_back(search_note(ids::machine_trouble, msg::search_failed(trouble.text)));
  }
  found.value = result_of(search, task, judgement);
  if (const auto& fix = found.value.fix; fix && fix->patch != fix->readable_patch)
    notes.push_back(search_note(ids::patch_encoding, msg::patch_encoding(), Reveal::fix));
  return found;
}

}  // namespace puri
