#include "problems/pack/references.hpp"

#include <algorithm>

#include "problems/pack/checker.hpp"
#include "problems/pack/texts.hpp"
#include "program/build.hpp"

namespace puri {

std::vector<std::pair<FixedCase, Case>> small_answered_cases(const ProblemFiles& files) {
  constexpr std::size_t most_cases = 8;
  constexpr std::size_t most_bytes = 64 << 10;
  std::vector<std::pair<FixedCase, Case>> cases;
  for (const FixedCase& test : files.fixed) {
    if (test.answer.empty() || cases.size() == most_cases) continue;
    try {
      cases.push_back(
          {test, {read_case_file(test.file, most_bytes), read_case_file(test.answer, most_bytes)}});
    } catch (const UsageError&) {  // too large, or else reported when the case is made
    }
  }
  return cases;
}

namespace {

// Some references have undefined behaviour that their own judge's compiler let pass.
Reply<Execution> run_reference(const PackPrograms& programs, Call call, const RunContext& context) {
  const fs::path& file = call.file;
  Reply<Execution> run = programs.run(call, context);
  const bool crashed = run.ok() && run.value.signal != 0 && run.value.exceeded == Exceeded::nothing;
  if (!crashed || !has_variants(programs.program(file, context).value.source.language)) return run;
  call.variant = Variant::unoptimised;
  Reply<Execution> again = programs.run(call, context);
  if (!again.ok() || !again.value.clean()) return run;
  return {std::move(again.value),
          {flaw_in(programs.files, file, msg::needs_no_optimising(how_it_failed(run.value)))}};
}

Reply<std::vector<fs::path>> find_disputes(const PackPrograms& programs, const fs::path& reference,
                                           const RunContext& context) {
  std::vector<fs::path> disputed;
  Caveats caveats;
  for (const auto& [source, test] : small_answered_cases(programs.files)) {
    const Reply<Execution> run =
        run_reference(programs, {.file = reference, .input = test.input}, context);
    add_caveats(caveats, run.caveats);
    if (!run.ok() || !run.value.clean() || answers_agree(programs, test, run.value.output, context))
      continue;
    add_caveats(caveats, {flaw_in(programs.files, reference,
                                  msg::contradicts(shown(source.answer.filename())))});
    disputed.push_back(source.file);
  }
  return {disputed, caveats};
}

}  // namespace

const Reply<std::vector<fs::path>>& References::disputes_of(const fs::path& reference,
                                                            const RunContext& context) const {
  return disputes_.get(
      reference, [&] { return find_disputes(programs_, reference, context); }, context.stop);
}

Response References::vouch_for(const FixedCase& test, const RunContext& context) const {
  Response response;
  for (const fs::path& reference : programs_.files.references) {
    const auto& disputes = disputes_of(reference, context);
    add_caveats(response.caveats, disputes.caveats);
    response.status =
        std::ranges::count(disputes.value, test.file) > 0 ? Status::rejected : Status::ok;
    if (response.ok()) break;
  }
  return response;
}

Response References::any_builds(const RunContext& context) const {
  Response response = broken();
  for (const fs::path& file : programs_.files.references) {
    const Response& built = programs_.program(file, context);
    if (built.ok()) return {};
    add_caveats(response.caveats, built.caveats);
  }
  return response;
}

Response References::is_used(const fs::path& file, const RunContext& context) const {
  if (lacks_checker(programs_.files)) return {};
  const auto& disputes = disputes_of(file, context);
  return {.status = disputes.value.empty() ? Status::ok : Status::broken,
          .caveats = disputes.caveats};
}

Reply<fs::path> References::first(const RunContext& context) const {
  Caveats flaws;
  for (const fs::path& file : programs_.files.references) {
    const Response& built = programs_.program(file, context);
    const Response used = built.ok() ? is_used(file, context) : built;
    if (used.ok()) return file;
    add_caveats(flaws, used.caveats);
  }
  return broken(flaws);
}

Reply<Execution> References::judged_run(const fs::path& file, const std::string& input,
                                        const RunContext& context) const {
  if (Response used = is_used(file, context); !used.ok()) return used;
  return run_reference(programs_, {.file = file, .input = input, .is_judged = true}, context);
}

Reply<Execution> References::hurried_run(const fs::path& file, const std::string& input,
                                         const RunContext& context) const {
  if (Response used = is_used(file, context); !used.ok()) return used;
  return run_reference(
      programs_, {.file = file, .input = input, .is_judged = true, .may_hurry = true}, context);
}

Reply<std::string> References::hurried_answer(const std::string& input,
                                              const RunContext& context) const {
  const Reply<fs::path> file = first(context);
  if (!file.ok()) return file;
  Reply<Execution> run = hurried_run(file.value, input, context);
  if (!run.ok() || !run.value.clean()) return broken();
  return std::move(run.value.output);
}

Reply<std::string> References::answer_of(const fs::path& file, const std::string& input,
                                         const std::string& origin,
                                         const RunContext& context) const {
  const ProblemFiles& files = programs_.files;
  const Response used = is_used(file, context);
  if (!used.ok()) return used;
  Reply<Execution> run =
      after(used.caveats, run_reference(programs_, {.file = file, .input = input}, context));
  if (run.ok() && run.value.clean()) return {std::move(run.value.output), run.caveats};
  if (run.ok() && !origin.empty())
    add_caveats(run.caveats,
                {flaw_in(files, file, msg::failed_on(origin, how_it_failed(run.value)))});
  return broken(run.caveats);
}

Reply<std::string> References::answer(const std::string& input, const std::string& origin,
                                      const RunContext& context) const {
  Reply<std::string> reply = broken();
  for (const fs::path& file : programs_.files.references) {
    reply = after(reply.caveats, answer_of(file, input, origin, context));
    if (reply.ok()) break;
  }
  return reply;
}

}  // namespace puri
