#include <algorithm>

#include "views/page/views.hpp"
#include "views/repair.hpp"
#include "views/repair_texts.hpp"
#include "views/safe_text.hpp"

namespace puri {
namespace {

Html code_row(const std::string& kind, const std::string& number, const Html& code) {
  return Html::box("row " + kind,
                   Html::element("span", {{"class", "number"}}, Html::text(number)) + code);
}

Html marked_source(const Writer& writer, const Repair& repair, Room room) {
  constexpr std::size_t longest_whole = 150;
  const std::size_t reach = room == Room::workbench               ? 0
                            : room == Room::panel                 ? 3
                            : repair.lines.size() > longest_whole ? 12
                                                                  : longest_whole;
  const auto& suspects = repair.suspects;
  Html rows;
  bool is_skipping = false;
  for (std::size_t line = 1; line <= repair.lines.size(); ++line) {
    const bool is_near = std::ranges::any_of(suspects, [&](const Suspect& suspect) {
      return line + reach >= suspect.line && line <= suspect.line + reach;
    });
    if (!is_near && !is_skipping && reach > 0) rows += code_row("gap", "⋮", {});
    is_skipping = !is_near;
    if (is_skipping) continue;
    const auto suspect = std::ranges::find(suspects, line, &Suspect::line);
    const Html code = Html::element("code", Html::text(safe_code(repair.lines[line - 1])));
    if (suspect == suspects.end()) {
      rows += code_row("plain", std::to_string(line), code);
      continue;
    }
    const auto rank = suspect - suspects.begin() + 1;
    rows += code_row(rank == 1 ? "suspect first" : "suspect", std::to_string(line),
                     code + Html::element("b", writer.say(msg::suspect_rank(rank))));
  }
  return Html::box("marked-code", rows);
}

Html fix_html(const Writer& writer, const Fix& fix) {
  return writer.titled(
      "fix", msg::fix_heading(),
      diff_html(fix.excerpt) + writer.paragraphs(fix.text) + writer.legend(proof_words(fix)));
}

}  // namespace

Html line_html(const Writer& writer, std::size_t line) {
  return Html::element("b", {{"data-source-line", std::to_string(line)}},
                       writer.say(msg::line_label(line)));
}

Html diff_html(const std::vector<DiffLine>& excerpt) {
  Html rows;
  for (std::size_t i = 0; i < excerpt.size(); ++i) {
    const DiffLine& line = excerpt[i];
    if (follows_gap(excerpt, i)) rows += code_row("gap", "⋮", {});
    rows += code_row(line.sign == '+'   ? "added"
                     : line.sign == '-' ? "removed"
                                        : "plain",
                     number_of(line),
                     Html::element("code", Html::text(line.sign + (" " + safe_code(line.text)))));
  }
  return Html::box("marked-code", rows);
}

Html repair_html(const Writer& writer, const Repair& repair, Room room) {
  if (repair.suspects.empty()) return {};
  Html reasons;
  for (const auto& [line, reason] : repair.suspects)
    reasons += Html::element("li", line_html(writer, line) + writer.message(" " + reason));
  return writer.titled("suspects", msg::suspects_heading(),
                       writer.paragraphs(repair.is_weak ? msg::weak_suspects() : Text()) +
                           Html::element("ol", reasons) + marked_source(writer, repair, room)) +
         (repair.fix ? fix_html(writer, *repair.fix) : Html());
}

}  // namespace puri
