// The routes that run programs: one's own, or a study group's.

#include "app/judge_folder.hpp"
#include "app/run.hpp"
#include "app/trace.hpp"
#include "serve/route.hpp"
#include "serve/texts.hpp"
#include "system/folders.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"
#include "views/wording.hpp"

namespace puri::serve {
namespace {

// The page keeps a result in both languages, so that it outlives a change of language.
Json in_both_languages(const std::function<Html(Locale)>& draw) {
  return {{"en", draw(Locale::en).markup()}, {"ko", draw(Locale::ko).markup()}};
}

Json runs_result(const Call& call, const SampleRuns& runs, const std::vector<Text>& names = {}) {
  Json lines = Json::array();
  for (const SampleRun& sample : runs.runs) {
    if (const auto line = sample.trial.run.crash.line; line && lines.empty())
      lines.push_back(*line);
  }
  const fs::path file = call.file_name();
  return {{"lines", lines},
          {"errors", compile_errors_json(runs.ruling)},
          {"verdict", verdict_code(runs.ruling.verdict)},
          {"html",
           in_both_languages([&](Locale locale) { return runs_html(runs, names, file, locale); })}};
}

Json run_route(const Call& call) {
  constexpr std::size_t most_inputs = 20;
  RunFileRequest request{call.problem(), call.program()};
  std::vector<Text> names;
  for (const Json& typed : call.arguments.value("cases", Json::array())) {
    if (names.size() == most_inputs) throw UsageError(msg::too_many_inputs(most_inputs));
    const Text& name = names.emplace_back(msg::numbered_input(typed.value("number", 1)));
    request.typed_cases.push_back(
        {input_of_text(name.in(call.locale), typed.at("input")), typed.value("answer", "")});
  }
  const RunFileResult result = call.use(run_file, request);
  std::vector<Text> ran;
  ran.reserve(names.size());
  for (const std::size_t place : result.typed_places) ran.push_back(names[place]);
  return runs_result(call, result.runs, ran);
}

Json trace_on(const Call& call, const InputFile& input) {
  const TraceResult result = call.use(trace_file, {call.problem(), call.program(), input, true});
  if (!result.tracing) return runs_result(call, result.refusal);
  return {{"trace", trace_html(*result.tracing, call.locale, result.missed_answer).markup()}};
}

Json trace_route(const Call& call) { return trace_on(call, call.input()); }

Reveal reveal_of(const Call& call) {
  const auto* name = std::ranges::find(reveal_names, call.text("reveal"));
  if (name == reveal_names.end()) throw UsageError(msg::not_understood());
  return static_cast<Reveal>(name - reveal_names.begin());
}

bool has_offered_input(const Report& report) {
  return report.counterexample && report.counterexample->test.input.size() <= largest_offered_input;
}

Json report_result(Report report, Locale locale) {
  report.submission.source = report.submission.source.filename();
  Words steps{"input", "hint"};
  if (report.submission.can_repair) steps.insert(steps.end(), {"line", "trace", "fix"});
  if (report.submission.is_in_exam) steps.clear();
  Json lines = Json::array();
  for (const Suspect& suspect : report.repair.suspects) lines.push_back(suspect.line);
  if (lines.empty() && report.counterexample && report.counterexample->crash.line)
    lines.push_back(*report.counterexample->crash.line);
  const auto& fix = report.repair.fix;
  const Json trace = take_trace(report, locale);
  return {{"verdict", verdict_code(report.ruling.verdict)},
          {"html", in_both_languages(
                       [&](Locale each) { return report_html(report, each, Room::workbench); })},
          {"errors", compile_errors_json(report.ruling)},
          {"solves", headline_of(report.ruling).tone == Tone::good},
          {"hunted", report.ruling.hunted.inputs > 0},
          {"steps", steps},
          {"input", has_offered_input(report) ? Json(report.counterexample->test.input) : Json()},
          {"lines", lines},
          {"trace", trace},
          {"mended", fix ? Json(with_line_feeds(fix->mended)) : Json()}};
}

// It needs no search, and can be read while that goes on.
void send_plain_trace(const Call& call, HelpRequest request) {
  request.reveal = Reveal::input;
  const Report report = call.workbench.helper.ask(request, call.client).report;
  if (!report.submission.can_repair || !has_offered_input(report)) return;
  call.tell(trace_on(
      call, input_of_text(msg::typed_input().in(call.locale), report.counterexample->test.input)));
}

Json judge_route(const Call& call) {
  const auto on_verdict = [&](const Report& report) {
    call.tell({{"verdict", report_result(report, call.locale)}});
  };
  constexpr std::chrono::seconds harder_look{20};
  const HuntTime hunt = call.arguments.contains("harder") ? HuntTime(harder_look) : std::nullopt;
  const HelpRequest request{call.problem(), call.program(), reveal_of(call), on_verdict, hunt};
  Helper& helper = call.workbench.helper;
  if (request.reveal == Reveal::trace && helper.must_search(request))
    send_plain_trace(call, request);
  Help help = helper.ask(request, call.client);
  Json result = report_result(std::move(help.report), call.locale);
  result["text"] = code_of(help.source).text;
  return result;
}

Json folders_route(const Call& call) {
  Words names;
  for (const auto& [name, path] : call.workbench.folder.folders()) names.push_back(name);
  return names;
}

Json study_route(const Call& call) {
  const CodeFolder& folder = call.workbench.folder;
  const auto known = folder.folders();
  const std::string chosen = call.text("folder");
  const fs::path name = known.contains(chosen) ? known.at(chosen) : fs::path(chosen);
  Study study = call.use(judge_folder, {.programs = {existing_folder(folder.path_of(name))}});
  if (study.interrupted) throw Stopped();
  if (study.entries.empty()) throw UsageError(msg::no_solutions_in(shown(name)));
  for (Entry& entry : study.entries) {
    fs::path& source = entry.report.submission.source;
    source = source.lexically_relative(folder.path());
  }
  for (Skipped& file : study.skipped) file.path = file.path.lexically_relative(folder.path());
  return {{"html", study_html(study, call.locale, Room::workbench).markup()},
          {"csv", study_csv(study, call.locale)}};
}

}  // namespace

std::vector<Route> judging_routes() {
  using enum Route::Kind;
  return {{"run", job, run_route},
          {"trace", job, trace_route},
          {"judge", job, judge_route},
          {"folders", reading, folders_route},
          {"study", job, study_route}};
}

}  // namespace puri::serve
