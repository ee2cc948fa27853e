#include "views/explanation_texts.hpp"
#include "views/page/views.hpp"

namespace puri {

Html player_controls(const Writer& writer, const std::string& prefix, std::size_t steps,
                     const Html& option) {
  const auto button = [&](const std::string& id, const Text& label) {
    return Html::element("button", {{"id", prefix + id}, {"type", "button"}}, writer.say(label));
  };
  Html speeds;
  for (const std::string speed : {"0.5", "1", "2", "4", "16"}) {
    const Html label = Html::text(speed + "×");
    speeds += speed == "1" ? Html::element("option", {{"value", speed}, {"selected", ""}}, label)
                           : Html::element("option", {{"value", speed}}, label);
  }
  const Html moves = button("back", msg::step_back()) +
                     Html::element("button",
                                   {{"id", prefix + "play"},
                                    {"class", "play"},
                                    {"type", "button"},
                                    {"data-play", msg::play().in(writer.locale)},
                                    {"data-pause", msg::pause().in(writer.locale)}},
                                   writer.say(msg::play())) +
                     button("next", msg::step_on());
  const Html options =
      Html::element("input", {{"id", prefix + "scrubber"},
                              {"class", "scrubber"},
                              {"type", "range"},
                              {"min", "1"},
                              {"max", std::to_string(steps)},
                              {"aria-label", msg::scrubber().in(writer.locale)}}) +
      Html::element("a", {{"id", prefix + "permalink"},
                          {"class", "permalink"},
                          {"title", msg::permalink().in(writer.locale)}}) +
      Html::element("label", writer.say(msg::speed() + " ") +
                                 Html::element("select", {{"id", prefix + "speed"}}, speeds)) +
      option;
  return Html::box("controls", Html::box("moves", moves) + Html::box("options", options));
}

}  // namespace puri
