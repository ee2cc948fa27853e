#include "problems/pack/verifier.hpp"

#include "problems/answers.hpp"
#include "problems/pack/reference_signs.hpp"
#include "problems/pack/texts.hpp"
#include "problems/pack/verify.hpp"
#include "system/files.hpp"

namespace puri {
namespace {

std::string first_reference_name(const ProblemFiles& files) {
  return shown(files.references.front().filename());
}

// A validator of the user's own knows what puri could not read.
Text doubt_about_format(const ProblemFiles& files) {
  const OpenPoints points = open_points_in(files.format);
  if (points.empty() || !files.validator.empty()) return {};
  return join({msg::format_is_unconfirmed(), words_of_open_points(points),
               msg::to_settle_format(shell_word(shown(files.id)))},
              "\n");
}

}  // namespace

Text words_of_open_points(const OpenPoints& points) {
  std::vector<Text> lines;
  if (!points.unread.empty()) lines.push_back(msg::sentences_unread());
  for (const std::string& sentence : points.unread) lines.emplace_back("- " + sentence);
  if (!points.guessed.empty())
    lines.push_back(
        msg::bounds_guessed(join({points.guessed.begin(), points.guessed.end()}, ", ")));
  return join(lines, "\n");
}

Trust Verifier::verify_answer(const Case& test, const Charge& charge,
                              const RunContext& context) const {
  const ProblemFiles& files = programs_.files;
  const bool is_wrong = charge.kind == Charge::Kind::wrong_answer;
  // Only the references of a pack may dispute the answers of its further cases.
  if (files.references.empty() || (test.has_stored_answer && test.kind != CaseKind::fixed))
    return {};
  Response response;
  if (!test.has_stored_answer) {
    response = verify_not_empty(programs_, test);
    if (response.ok()) response = verify_values(programs_, test.input, test.answer, context);
  }
  if (response.ok() && test.made_from) {
    context.progress({Phase::checking_reference});
    response = verify_made_case(programs_, references_, test, charge.kind, context);
  } else if (response.ok() && is_wrong) {
    response = charge.is_own_case ? verify_own_case(programs_, references_, test, context)
                                  : verify_reference(programs_, references_, test, context);
    const bool is_disputed = response.status == Status::broken && files.references.size() > 1;
    if (is_disputed && !is_some_references_answer(programs_, references_, test.input,
                                                  std::string(charge.output), context))
      return {Trust::Level::doubtful,
              msg::no_sure_answer(first_reference_name(files), response.reason)};
  }
  if (response.ok()) return {};
  return {Trust::Level::unusable, msg::no_sure_answer(first_reference_name(files), response.reason),
          response.caveats};
}

Trust Verifier::verify_lone_reference(const Case& test, const Charge& charge,
                                      const RunContext& context) const {
  const ProblemFiles& files = programs_.files;
  const Text& sign =
      sign_.get([&] { return sign_of_wrong_reference(programs_, small_cases_(context), context); },
                context.stop);
  if (!sign.empty())
    return {Trust::Level::suspect_reference,
            msg::may_solve_another(first_reference_name(files), sign)};
  // Whoever chose a reference for themselves knows what kind of answer to expect.
  if (!has_packs_reference(files) || !are_of_different_kinds(test.answer, charge.output)) return {};
  return {Trust::Level::other_kind,
          msg::may_solve_another(first_reference_name(files), msg::sign_other_kind())};
}

Trust Verifier::verify(const Case& test, const Charge& charge, const RunContext& context) const {
  const ProblemFiles& files = programs_.files;
  const bool is_wrong = charge.kind == Charge::Kind::wrong_answer;
  if (Trust trust = verify_answer(test, charge, context); trust.level != Trust::Level::sound)
    return trust;
  if (is_wrong && lacks_checker(files) && !trim(charge.output).empty())
    return {Trust::Level::doubtful, msg::may_be_another_answer()};
  if (is_wrong && reals_.may_be_tie(test, charge.output, context))
    return {Trust::Level::doubtful, msg::may_be_a_tie()};
  if (Text doubt = test.made_from ? doubt_about_format(files) : Text(); !doubt.empty())
    return {Trust::Level::doubtful, std::move(doubt)};
  if (Text doubt = test.made_from ? made_.doubt_about_inputs(context) : Text(); !doubt.empty())
    return {Trust::Level::doubtful, std::move(doubt)};
  if (!is_wrong || charge.shares_problem || test.has_stored_answer || !has_lone_reference(files))
    return {};
  return verify_lone_reference(test, charge, context);
}

Findings provenance_of(const ProblemFiles& files, const Case& test) {
  if (test.has_stored_answer || (!test.made_from && test.source.empty())) return {};
  const Text maker = files.format.empty() ? msg::made_from_validator() : msg::made_from_format();
  const Text input = test.made_from ? maker : msg::comes_from(test.source);
  const FindingId id = test.made_from ? ids::made_case : ids::case_source;
  // That puri made the case bears on the verdict itself. Which of the problem's files it came from
  // matters only once it is shown.
  const Reveal level = test.made_from ? Reveal::verdict : Reveal::input;
  const auto note = [&](Text words) -> Findings {
    return {{id, Finding::Kind::note, level, std::move(words)}};
  };
  // The course's formats and references are beyond question.
  if (files.has_proven_references) return note(input);
  const Text answer =
      files.references.empty() ? Text() : msg::answer_is_from(first_reference_name(files));
  return note(join({input, answer, msg::if_unfair()}, " "));
}

}  // namespace puri
