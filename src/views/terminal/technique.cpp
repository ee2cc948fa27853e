#include "views/explanation_texts.hpp"
#include "views/technique_texts.hpp"
#include "views/terminal/views.hpp"
#include "views/texts.hpp"

namespace puri {

std::string listing_text(const doc::Listing& listing, Locale locale) {
  std::string code;
  for (const doc::CodeLine& line : listing.lines) code += line.text.in(locale) + "\n";
  return code;
}

std::string techniques_text(const Text& title, const lesson::Techniques& techniques,
                            const Terminal& terminal) {
  if (techniques.empty()) return "";
  std::vector<std::vector<Text>> rows;
  for (const lesson::Technique* technique : techniques)
    rows.push_back({"puri show " + technique->id, technique->title});
  return terminal.heading(title) + terminal.table(rows, 2);
}

std::string technique_text(const TechniquePage& page, const doc::Listing& code,
                           const Terminal& terminal) {
  const lesson::Technique& technique = *page.technique;
  std::string text =
      terminal.section(technique.title, technique.idea).substr(1) +
      terminal.bullets(msg::signs_heading(), technique.signs) +
      terminal.section(msg::worked_example_heading(), technique.task) +
      terminal.heading(msg::sample_input_heading()) + indented(technique.input, "  ") +
      terminal.heading(msg::sample_output_heading()) + indented(technique.output, "  ") +
      terminal.heading(msg::steps_heading()) + steps_text(technique.steps, terminal, true);
  text +=
      terminal.section(msg::template_heading() + " (" + code.label + ")",
                       msg::template_solves_example() + " " + msg::other_templates(technique.id)) +
      "\n" + indented(listing_text(code, terminal.locale), "    ");
  text += terminal.section(msg::cost_heading(), technique.cost) +
          terminal.bullets(msg::traps_heading(), technique.traps) +
          problems_text(msg::practice_heading(), page.problems, terminal);
  if (page.next != nullptr)
    text += techniques_text(msg::next_technique_heading(), {page.next}, terminal);
  return text;
}

}  // namespace puri
