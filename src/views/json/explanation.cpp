#include "base/json.hpp"
#include "views/json/views.hpp"

namespace puri {

std::string explanation_json(const std::string& problem, const doc::Explanation& explanation,
                             Locale locale) {
  Json steps = Json::array();
  for (const doc::Step& step : explanation.steps) {
    Json object{{"kind", step.kind}, {"text", step.text.in(locale)}};
    for (const doc::Field& field : step.fields) {
      object[field.name] = std::visit([](const auto& value) { return Json(value); }, field.value);
    }
    steps.push_back(std::move(object));
  }
  const bool complete = explanation.omitted.empty();
  return dump({{"problem", problem},
               {"answer", explanation.answer},
               {"idea", explanation.idea.in(locale)},
               {"proof", explanation.proof.in(locale)},
               {"cost", explanation.cost.in(locale)},
               {"complete", complete},
               {"omitted", complete ? Json() : Json(explanation.omitted.in(locale))},
               {"steps", std::move(steps)}});
}

}  // namespace puri
