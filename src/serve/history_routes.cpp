// What the learner has done so far.

#include "app/attempts.hpp"
#include "app/standing.hpp"
#include "problems/pack/own_problems.hpp"
#include "serve/route.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"
#include "views/wording.hpp"

namespace puri::serve {
namespace {

Json progress_route(const Call& call) {
  const Standing standing = call.use(find_standing, {});
  Json json = Json::parse(standing_json(standing, call.locale));
  Json& titles = json["titles"] = Json::object();
  Json& own = json["own"] = Json::array();
  for (const Standing::Track& track : standing.tracks) {
    for (const Standing::Record& record : track.problems)
      titles[record.id] = record.title.in(call.locale);
  }
  for (const ProblemFiles& files : own_problems()) {
    own.push_back(files.id);
    titles.emplace(files.id, files.title);
  }
  return json;
}

Json attempt_json(const PastAttempt& attempt, std::int64_t before, Locale locale) {
  const Headline headline = headline_of(attempt);
  Words findings;
  for (const Finding& finding : attempt.findings) {
    if (finding.kind != Finding::Kind::note) findings.push_back(finding_words(finding).in(locale));
  }
  return {{"problem", attempt.problem},
          {"title", attempt.title.in(locale)},
          {"time", attempt.time},
          {"language", attempt.language},
          {"verdict", attempt.verdict},
          {"tone", headline.tone_name()},
          {"words", headline.with_sign().in(locale)},
          {"findings", findings},
          {"source", attempt.source},
          {"before", before}};
}

// The latest first. Each names the source of the one before it in the same problem and language.
Json attempts_route(const Call& call) {
  constexpr std::ptrdiff_t most_listed = 200;
  std::vector<PastAttempt> attempts = past_attempts();
  if (const std::string only = call.text("problem"); !only.empty())
    std::erase_if(attempts, [&](const PastAttempt& attempt) { return attempt.problem != only; });
  Json list = Json::array();
  for (auto attempt = attempts.rbegin();
       attempt != attempts.rend() && attempt - attempts.rbegin() < most_listed; ++attempt) {
    const auto before = std::find_if(attempt + 1, attempts.rend(), [&](const PastAttempt& other) {
      return other.problem == attempt->problem &&
             other.path.extension() == attempt->path.extension();
    });
    list.push_back(
        attempt_json(*attempt, before == attempts.rend() ? 0 : before->source, call.locale));
  }
  const auto solves = [](const PastAttempt& one) { return headline_of(one).tone == Tone::good; };
  return {{"attempts", list}, {"solved", std::ranges::any_of(attempts, solves)}};
}

Json source_route(const Call& call) {
  const auto text_of = [&](const char* name) {
    return code_of(past_source(call.arguments.value(name, std::int64_t{0}))).text;
  };
  const std::string text = text_of("source");
  const std::string before = text_of("before");
  const auto changes = before.empty() ? std::vector<DiffLine>() : changes_between(before, text);
  return {{"text", text}, {"html", changes.empty() ? Json() : Json(diff_html(changes).markup())}};
}

}  // namespace

std::vector<Route> history_routes() {
  using enum Route::Kind;
  return {{"progress", reading, progress_route},
          {"attempts", reading, attempts_route},
          {"source", reading, source_route}};
}

}  // namespace puri::serve
