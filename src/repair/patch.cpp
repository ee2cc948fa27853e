#include "repair/patch.hpp"

#include <dtl/dtl.hpp>

#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace puri::repair {
namespace {

using Diff = std::vector<DiffLine>;

// Each line keeps its end, so that a missing last one shows.
Words ended_lines(std::string_view text) {
  Words lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

Diff diff_of(std::string_view before, std::string_view after) {
  dtl::Diff<std::string> comparison(ended_lines(before), ended_lines(after));
  comparison.compose();
  Diff diff;
  for (const auto& [text, step] : comparison.getSes().getSequence())
    diff.push_back({step.type == dtl::SES_ADD      ? '+'
                    : step.type == dtl::SES_DELETE ? '-'
                                                   : ' ',
                    0, text});
  for (auto run = diff.begin(); run != diff.end();) {
    const auto end = std::ranges::find(run, diff.end(), ' ', &DiffLine::sign);
    std::stable_partition(run, end, [](const DiffLine& line) { return line.sign == '-'; });
    run = end == diff.end() ? end : end + 1;
  }
  std::size_t number = 1;
  for (DiffLine& line : diff) {
    line.line = number;
    if (line.sign != '+') ++number;
  }
  return diff;
}

// The runs of lines that are within `context` of a change.
std::vector<std::span<const DiffLine>> hunks_of(const Diff& diff, std::size_t context) {
  std::vector<std::span<const DiffLine>> hunks;
  for (std::size_t i = 0; i < diff.size(); ++i) {
    if (diff[i].sign == ' ') continue;
    const DiffLine* begin = &diff[i - std::min(i, context)];
    if (!hunks.empty() && begin <= hunks.back().data() + hunks.back().size()) {
      begin = hunks.back().data();
      hunks.pop_back();
    }
    hunks.emplace_back(begin, diff.data() + std::min(diff.size(), i + context + 1));
  }
  return hunks;
}

// dtl has a printer too, but its context is fixed and it does not mark a missing line end.
std::string unified(const std::string& name, const Diff& diff, std::size_t context) {
  const std::string ending = contains(name, " ") ? "\t\n" : "\n";
  std::string patch = "--- a/" + name + ending + "+++ b/" + name + ending;
  std::ptrdiff_t growth = 0;
  for (const auto& hunk : hunks_of(diff, context)) {
    const auto old_count = std::ssize(hunk) - std::ranges::count(hunk, '+', &DiffLine::sign);
    const auto new_count = std::ssize(hunk) - std::ranges::count(hunk, '-', &DiffLine::sign);
    const auto range = [](std::ptrdiff_t start, std::ptrdiff_t count) {
      return std::to_string(count == 0 ? start - 1 : start) + "," + std::to_string(count);
    };
    const auto start = static_cast<std::ptrdiff_t>(hunk.front().line);
    patch += "@@ -" + range(start, old_count) + " +" + range(start + growth, new_count) + " @@\n";
    growth += new_count - old_count;
    for (const DiffLine& line : hunk)
      patch += line.sign + line.text +
               (line.text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  }
  return patch;
}

bool is_plain_text(const std::string& bytes) {
  return is_utf8(bytes) && bytes.find('\0') == std::string::npos;
}

}  // namespace

std::string editable_text(std::string_view saved) {
  const std::string text = as_utf8(saved);
  return contains(text, "\n") ? text : with_line_feeds(text);
}

Fix fix_between(const std::string& file_name, std::string_view saved, const std::string& edited) {
  constexpr std::size_t usual_context = 3;
  const std::string name = printable(file_name);
  const std::string own = as_utf8(saved);
  const bool has_only_returns = contains(own, "\r") && !contains(own, "\n");
  const Diff of_bytes = diff_of(
      saved, saved_like(has_only_returns ? replace_all(edited, "\n", "\r") : edited, saved));
  const Diff of_text = diff_of(editable_text(saved), edited);
  Fix fix{.patch = unified(name, of_bytes, usual_context),
          .readable_patch = unified(name, of_text, usual_context)};
  // With fewer neighbours, it may be free of a comment in another encoding, which JSON cannot hold.
  for (std::size_t context = usual_context + 1; context-- > 0;) {
    if (const std::string patch = unified(name, of_bytes, context); is_plain_text(patch)) {
      fix.patch = fix.readable_patch = patch;
      break;
    }
  }
  const std::size_t last_line = ended_lines(editable_text(saved)).size();
  for (const auto& change : hunks_of(of_text, 0)) {
    for (const DiffLine& line : change) {
      if (line.sign == '-' || &line == change.data())
        fix.lines.push_back(std::min(line.line, last_line));
    }
  }
  fix.lines.erase(std::unique(fix.lines.begin(), fix.lines.end()), fix.lines.end());
  for (const auto& hunk : hunks_of(of_text, 2)) {
    for (const auto& [sign, line, text] : hunk)
      fix.excerpt.push_back({sign, line, text.substr(0, text.find_first_of("\r\n"))});
  }
  return fix;
}

}  // namespace puri::repair
