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
  const auto [right, yours] = departure_pictures(states);
  return html + writer.titled(
                    "departure", msg::departure_heading(),
                    writer.paragraphs(departure_words(states)) +
                        Html::box("columns scripted",
                                  picture_html(writer, right) + picture_html(writer, yours)) +
                        writer.legend(msg::differences_marked() + " " + departure_legend(states)));
}

}  // namespace puri
