// The past problems, and the mock test.

#include "app/browse.hpp"
#include "app/exam.hpp"
#include "serve/route.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"

namespace puri::serve {
namespace {

Json papers_route(const Call& call) {
  const ProblemList list = call.use(list_problems, {"기출"});
  const Json problems = Json::parse(problem_list_json(list, call.locale));
  Json companies = Json::array();
  for (const lesson::Company& company : list.companies) {
    Json years = Json::array();
    for (const auto& [number, ids] : company.years) {
      Json listed = Json::array();
      for (const std::string& id : ids)
        std::ranges::copy_if(problems, std::back_inserter(listed),
                             [&](const Json& one) { return one["id"] == id; });
      years.push_back({{"year", number}, {"problems", listed}});
    }
    companies.push_back({{"name", company.name.in(call.locale)}, {"years", years}});
  }
  return companies;
}

Json exam_route(const Call& call) {
  return Json::parse(exam_json(call.use(exam_status, {}), call.locale));
}

Json start_exam_route(const Call& call) {
  ExamRequest request{.typed_set = call.text("set")};
  // Any other name could be a file's.
  for (const ExamOffer& offer : call.use(exam_status, {}).offers) {
    if (offer.id == call.text("company")) request.names = {offer.id};
  }
  call.use(start_exam, request);
  return exam_route(call);
}

Json end_exam_route(const Call& call) {
  call.use(end_exam, {});
  return exam_route(call);
}

Json review_route(const Call& call) {
  JudgeResult result = call.use(review_attempt, {call.problem().name});
  fs::path& source = result.report.submission.source;
  source = source.filename();
  const Json trace = take_trace(result.report, call.locale);
  return {{"html", report_html(result.report, call.locale, Room::workbench).markup()},
          {"trace", trace}};
}

}  // namespace

std::vector<Route> exam_routes() {
  using enum Route::Kind;
  return {{"papers", reading, papers_route},
          {"exam", reading, exam_route},
          {"start-exam", writing, start_exam_route},
          {"end-exam", writing, end_exam_route},
          {"review", job, review_route}};
}

}  // namespace puri::serve
