#include "views/states.hpp"

#include "views/page/views.hpp"
#include "views/states_texts.hpp"

namespace puri {
namespace {

Html picture_html(const Writer& writer, const StatePicture& picture) {
  Html body = writer.paragraphs(picture.values);
  for (const doc::Sheet& sheet : picture.sheets) body += figure_html(sheet, writer.locale);
  return writer.titled("still", picture.title, body);
}

Html both_states_html(const Writer& writer, const States& states) {
  const auto [right, yours] = departure_pictures(states);
  return Html::box("columns scripted", picture_html(writer, right) + picture_html(writer, yours)) +
         writer.legend(msg::differences_marked() + " " + departure_legend(states));
}

}  // namespace

Html states_html(const Writer& writer, const States& states, Room room) {
  if (states.right.all.empty()) return {};
  Html pictures;
  for (const StatePicture& picture : right_pictures(states, room == Room::panel ? 4 : 24))
    pictures += picture_html(writer, picture);
  const Html strip = Html::element("div",
                                   {{"class", "strip scripted"},
                                    {"tabindex", "0"},
                                    {"role", "group"},
                                    {"aria-label", msg::right_states_heading().in(writer.locale)}},
                                   pictures);
  Html html = writer.titled("right-states", msg::right_states_heading(),
                            strip + writer.legend(msg::changed_cells_marked()));
  if (!states.departure) return html;
  return html + writer.titled(
                    "departure", msg::departure_heading(),
                    writer.paragraphs(departure_words(states)) + both_states_html(writer, states));
}

Html departure_html(const States& states, Locale locale) {
  if (!states.departure) return {};
  const Writer writer{locale};
  const Html folded =
      Html::element("details", Html::element("summary", writer.say(msg::compare_states())) +
                                   both_states_html(writer, states));
  return Html::box("callout", writer.paragraphs(departure_words(states)) + folded);
}

}  // namespace puri
