#include "views/states.hpp"

#include "views/json/views.hpp"

namespace puri {
namespace {

Json board_json(const doc::Board& board, doc::StatePart::Shape shape) {
  Json rows = Json::array();
  for (const auto& marks : board) {
    Json& row = rows.emplace_back(Json::array());
    for (const doc::Mark& mark : marks)
      std::visit([&](const auto& held) { row.push_back(held); }, mark);
  }
  if (shape == doc::StatePart::Shape::table) return rows;
  return shape == doc::StatePart::Shape::list ? rows[0] : rows[0][0];
}

}  // namespace

Json departure_json(const States& states, Locale locale) {
  if (!states.departure) return nullptr;
  constexpr std::array kinds{"differs", "goes-on", "stops"};
  const Departure& departure = *states.departure;
  const OwnPart& own = departure.parts.front();
  const doc::StatePart::Shape shape = states.right.parts[own.part].shape;
  const doc::Board& right = states.right.all[departure.checkpoint].boards[own.part];
  return {
      {"variable", own.variable},
      {"line", departure.line},
      {"turn", departure.turn},
      {"yours", departure.kind == Departure::Kind::stops ? Json() : board_json(own.board, shape)},
      {"right", departure.kind == Departure::Kind::goes_on ? Json() : board_json(right, shape)},
      {"kind", kinds.at(static_cast<std::size_t>(departure.kind))},
      {"step", departure.step},
      {"text", departure_words(states).in(locale)}};
}

Json right_states_json(const States& states, Locale locale) {
  Json all = Json::array();
  for (const doc::Checkpoint& checkpoint : states.right.all) {
    Json parts = Json::array();
    for (std::size_t i = 0; i < checkpoint.boards.size(); ++i) {
      const doc::StatePart& part = states.right.parts[i];
      parts.push_back({{"name", part.name.in(locale)},
                       {"value", board_json(checkpoint.boards[i], part.shape)}});
    }
    all.push_back(
        {{"turn", checkpoint.turn}, {"title", checkpoint.title.in(locale)}, {"parts", parts}});
  }
  return all;
}

}  // namespace puri
