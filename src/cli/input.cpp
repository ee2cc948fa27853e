#include "cli/input.hpp"

#include <unistd.h>

#include "base/strings.hpp"
#include "system/files.hpp"

namespace puri {

void report(Console& console, const RefusedFile& refusal) {
  const std::string line = std::to_string(refusal.line());
  console.error(refusal.text, refusal.file + ":" + line + ":" + std::to_string(refusal.column()));
  const auto& [before, after] = refusal.excerpt;
  if (before.empty() && after.empty()) return;
  Console::print_aside("  " + line + " | " + before + after + "\n" +
                       pad_left(" | ", line.size() + 5) + pad_left("", display_width(before)) +
                       console.err().paint(Ink::bad, "^") + "\n");
}

std::string file_operand(const Arguments& arguments) {
  return arguments.operands.size() > 1 ? arguments.operands[1] : "-";
}

bool is_typed(const std::string& file) { return file == "-" && isatty(STDIN_FILENO) != 0; }

std::string solve_file(Console& console, const Engine& engine, const std::string& file,
                       ReaderOptions options) {
  constexpr int most_notes = 5;
  options.on_heading = [&, notes = 0](std::uint64_t line, const Text& note) mutable {
    if (notes == most_notes) return;
    ++notes;
    console.note(note, shown(file) + ":" + std::to_string(line));
  };
  try {
    return solve_source(engine, open_source(file), std::move(options));
  } catch (const BadInput& refusal) {
    throw RefusedFile(refusal, shown(file));
  }
}

std::string clean_file(Console& console, const Engine& engine, const std::string& file) {
  std::string clean;
  solve_file(console, engine, file, {.clean_copy = &clean, .copy_limit = largest_input});
  return clean;
}

std::string plain_file(const std::string& file) {
  const std::string text =
      replace_all(replace_all(as_utf8(read_file(file, largest_input)), "\r\n", "\n"), "\r", "\n");
  return text.empty() || text.ends_with('\n') ? text : text + "\n";
}

}  // namespace puri
