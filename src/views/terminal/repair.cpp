#include "views/repair.hpp"
#include "base/strings.hpp"
#include "views/repair_texts.hpp"
#include "views/safe_text.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

std::string fix_text(const Fix& fix, const Terminal& terminal) {
  std::string text = terminal.heading(msg::fix_heading());
  for (std::size_t i = 0; i < fix.excerpt.size(); ++i) {
    const DiffLine& line = fix.excerpt[i];
    const std::string code(trim_end(line.sign + (" " + safe_code(line.text))));
    if (follows_gap(fix.excerpt, i)) text += terminal.paint(Ink::dim, "       ⋮") + "\n";
    text +=
        terminal.paint(Ink::dim, pad_left(number_of(line), 6) + " │") +
        (line.sign == ' ' ? code : terminal.paint(line.sign == '+' ? Ink::good : Ink::bad, code)) +
        "\n";
  }
  return text + "\n" + terminal.paragraph(fix.text + "\n" + proof_words(fix), "  ");
}

}  // namespace

std::string source_line_text(std::size_t number, const std::string& code,
                             const Terminal& terminal) {
  return terminal.paint(Ink::accent, pad_left(std::to_string(number), 6)) +
         terminal.paint(Ink::dim, " │ ") + safe_code(trim(code)) + "\n";
}

std::string repair_text(const Repair& repair, const Terminal& terminal) {
  if (repair.suspects.empty()) return "";
  std::string text = terminal.heading(msg::suspects_heading());
  if (repair.is_weak) text += terminal.paragraph(msg::weak_suspects(), "  ");
  for (const auto& [line, reason] : repair.suspects) {
    text += source_line_text(line, repair.lines.at(line - 1), terminal) +
            terminal.paragraph(reason, "         ");
  }
  return repair.fix ? text + fix_text(*repair.fix, terminal) : text;
}

}  // namespace puri
