#include "views/states.hpp"

#include "base/strings.hpp"
#include "views/safe_text.hpp"
#include "views/states_texts.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

Words picture_lines(const StatePicture& picture, const Terminal& terminal) {
  std::string text = terminal.paint(Ink::bold, terminal.say(picture.title)) + "\n";
  if (!picture.values.empty()) text += terminal.paragraph(picture.values);
  if (!picture.sheets.empty())
    text += draw({picture.sheets.begin(), picture.sheets.end()}, terminal);
  return split(text, '\n');
}

}  // namespace

std::string states_text(const States& states, const Words& source, const Terminal& terminal) {
  if (states.right.all.empty()) return "";
  const std::size_t most_pictures = states.departure ? 3 : 6;
  Terminal inner = terminal;
  inner.width = std::max<std::size_t>(terminal.width, 40) - 2;
  std::string text = terminal.section(msg::right_states_heading(), msg::changed_cells_marked());
  for (const StatePicture& picture : right_pictures(states, most_pictures)) {
    text += "\n";
    for (const std::string& line : picture_lines(picture, inner))
      text += indented(line + "\n", "  ");
  }
  if (!states.departure) return text;
  const auto [right, yours] = departure_pictures(states);
  text += terminal.section(msg::departure_heading(), departure_words(states));
  if (const std::size_t line = states.departure->line; line <= source.size())
    text += source_line_text(line, source[line - 1], terminal);
  return text + "\n" +
         indented(
             side_by_side(picture_lines(right, inner), picture_lines(yours, inner), inner.width),
             "  ") +
         "\n" +
         terminal.paragraph(msg::differences_marked() + " " + departure_legend(states), "  ");
}

}  // namespace puri
