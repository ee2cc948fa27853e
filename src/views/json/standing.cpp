#include "base/json.hpp"
#include "base/strings.hpp"
#include "views/json/views.hpp"

namespace puri {
namespace {

Json record_json(const Standing::Record& record, Locale locale) {
  const bool is_tried = record.attempts > 0;
  return {{"id", record.id},
          {"title", record.title.in(locale)},
          {"attempts", record.attempts},
          {"solved", record.solved},
          {"failed", record.has_failed},
          {"last_verdict", is_tried ? Json(record.last_verdict) : Json()},
          {"last_time", is_tried ? Json(record.last_time) : Json()}};
}

}  // namespace

std::string standing_json(const Standing& standing, Locale locale) {
  Json json{{"problems", Json::array()}, {"tracks", Json::array()}, {"mistakes", Json::array()}};
  for (const Standing::Record& record : standing.problems)
    json["problems"].push_back(record_json(record, locale));
  for (const auto& [name, problems] : standing.tracks) {
    Words ids;
    for (const Standing::Record& record : problems) ids.push_back(record.id);
    json["tracks"].push_back(
        {{"name", name.in(locale)}, {"problems", ids}, {"solved", solved_among(problems)}});
  }
  for (const auto& [id, text, count, problems, technique] : standing.mistakes) {
    json["mistakes"].push_back(
        {{"id", id},
         {"text", text.in(locale)},
         {"count", count},
         {"problems", problems},
         {"technique", technique != nullptr ? Json(technique->id) : Json()}});
  }
  json["review"] = Json::array();
  for (const auto& [id, title, days] : standing.reviews)
    json["review"].push_back({{"id", id}, {"title", title.in(locale)}, {"days", days}});
  json["next"] = standing.next ? Json(standing.next->id) : Json();
  return dump(json);
}

}  // namespace puri
