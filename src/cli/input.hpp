#pragma once

#include <string>

#include "base/engine.hpp"
#include "base/error.hpp"
#include "cli/command.hpp"

namespace puri {

/// For the commands that hold a whole input in memory.
inline constexpr std::size_t largest_input = 32'000'000;

/// Bad input, with the file that it came from.
struct RefusedFile : BadInput {
  RefusedFile(const BadInput& refusal, std::string name)
      : BadInput(refusal), file(std::move(name)) {}
  std::string file;
};

/// FILE:LINE:COLUMN, the message, and the line with a caret, on stderr.
void report(Console& console, const RefusedFile& refusal);

/// The FILE of `COMMAND PROBLEM [FILE]`; "-" for standard input.
std::string file_operand(const Arguments& arguments);

/// Whether reading `file` would wait for a person to type.
bool is_typed(const std::string& file);

/// The answer for a file. Notes go to the console, and bad input throws RefusedFile.
std::string solve_file(Console& console, const Engine& engine, const std::string& file,
                       ReaderOptions options = {});

/// The file in the judge's exact format. It has the errors of `solve_file`, and a limit of size.
std::string clean_file(Console& console, const Engine& engine, const std::string& file);

/// A file whose format puri does not know, in UTF-8 with LF at the end of every line.
std::string plain_file(const std::string& file);

}  // namespace puri
