// What there is to read: the problems with their hints, write-ups and explanations, and the
// techniques.

#include "app/browse.hpp"
#include "problems/pack/own_problems.hpp"
#include "program/toolchain.hpp"
#include "serve/route.hpp"
#include "serve/texts.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"

namespace puri::serve {
namespace {

Json session_route(const Call& call) {
  Json languages = Json::array();
  for (const Language& language : call.workbench.session.toolbox().languages()) {
    if (language.extensions.empty()) continue;
    languages.push_back({{"name", language.name},
                         {"label", language.label},
                         {"extension", language.extensions.front()},
                         {"installed", has_tools(language)}});
  }
  return {{"folder", call.workbench.folder.name()},
          {"locale", call.locale == Locale::ko ? "ko" : "en"},
          {"languages", languages}};
}

Json problems_route(const Call& call) {
  return Json::parse(
      problem_list_json(call.use(list_problems, {call.text("search")}), call.locale));
}

Json techniques_json(const lesson::Techniques& techniques, Locale locale) {
  Json json = Json::array();
  for (const lesson::Technique* technique : techniques)
    json.push_back({{"id", technique->id}, {"title", technique->title.in(locale)}});
  return json;
}

Json titles_json(const std::vector<ProblemInfo>& problems, Locale locale) {
  Json json = Json::array();
  for (const ProblemInfo& problem : problems)
    json.push_back({{"id", problem.id}, {"title", problem.title.in(locale)}});
  return json;
}

Json techniques_route(const Call& call) {
  return techniques_json(lesson::techniques(), call.locale);
}

Json technique_route(const Call& call) {
  const auto [technique, problems, next] = call.use(show_technique, {call.text("name")});
  return {{"title", technique->title.in(call.locale)},
          {"html", technique_html(*technique, call.locale).markup()},
          {"problems", titles_json(problems, call.locale)},
          {"next", next != nullptr ? techniques_json({next}, call.locale) : Json::array()}};
}

Json search_route(const Call& call) {
  constexpr std::size_t most_listed = 100;
  ProblemList list = call.use(list_problems, {call.text("search")});
  const std::size_t count = list.problems.size();
  list.problems.resize(std::min(count, most_listed));
  return {{"count", count},
          {"problems", Json::parse(problem_list_json(list, call.locale))},
          {"techniques", techniques_json(list.techniques, call.locale)}};
}

// The extensions of the problem's files in the folder, the latest first.
Words extensions_in_use(const Call& call, const std::string& id) {
  std::multimap<fs::file_time_type, std::string, std::greater<>> by_time;
  for (const Language& language : call.workbench.session.toolbox().languages()) {
    if (language.extensions.empty()) continue;
    std::error_code error;
    const fs::path file = call.workbench.folder.path() / file_name_for(id, language);
    if (fs::is_regular_file(fs::symlink_status(file, error)))
      by_time.emplace(fs::last_write_time(file, error), language.extensions.front());
  }
  Words extensions;
  for (const auto& [time, extension] : by_time) extensions.push_back(extension);
  return extensions;
}

Json problem_route(const Call& call) {
  const ShowResult about = call.use(show_problem, {call.problem()});
  call.workbench.helper.expect(call.problem());
  Words notes;
  for (const Caveat& caveat : about.caveats) notes.push_back(call.say(caveat.text));
  const auto& samples = about.statement.samples;
  const bool has_sample = !samples.empty() && samples[0].input.size() <= largest_offered_input;
  return {{"id", about.problem.id},
          {"title", about.problem.title.in(call.locale)},
          {"statement", statement_html(about.statement, call.locale).markup()},
          {"pasted", about.pasted},
          {"version", about.version},
          {"sample", has_sample ? samples[0].input : ""},
          {"hints", about.tutor ? about.tutor->lesson.hints.size() : 0},
          {"isOwn", own_problem(about.problem.id).has_value()},
          {"hasLesson", about.tutor.has_value()},
          {"canExplain", about.tutor && about.tutor->explain},
          {"parameters", about.parameters ? Json(*about.parameters) : Json()},
          {"starters", about.statement.starters},
          {"isInExam", about.is_in_exam},
          {"extensions", extensions_in_use(call, about.problem.id)},
          {"next", titles_json(about.next, call.locale)},
          {"notes", notes}};
}

Json hint_route(const Call& call) {
  const std::vector<Text> hints =
      call.use(show_problem, {call.problem(), true}).tutor.value().lesson.hints;
  const auto number = call.arguments.value("number", std::size_t{0});
  if (number < 1 || number > hints.size()) throw UsageError(msg::not_understood());
  return {{"text", hints[number - 1].in(call.locale)}};
}

Json lesson_route(const Call& call) {
  const ShowResult about = call.use(show_problem, {call.problem(), true});
  const Tutor& tutor = about.tutor.value();
  return {{"html", lesson_html(tutor.lesson, tutor.solutions, call.locale).markup()},
          {"techniques", techniques_json(lesson::techniques_of(about.problem.id), call.locale)}};
}

Json explain_route(const Call& call) {
  doc::Walkthrough walkthrough = call.use(explain_input, {call.problem(), call.input()});
  walkthrough.lesson = {};
  return {{"html", walkthrough_html(walkthrough, call.locale).markup()}};
}

}  // namespace

std::vector<Route> problem_routes() {
  using enum Route::Kind;
  return {{"session", reading, session_route},    {"problems", reading, problems_route},
          {"search", reading, search_route},      {"problem", reading, problem_route},
          {"hint", reading, hint_route},          {"lesson", reading, lesson_route},
          {"explain", job, explain_route},        {"techniques", reading, techniques_route},
          {"technique", reading, technique_route}};
}

}  // namespace puri::serve
