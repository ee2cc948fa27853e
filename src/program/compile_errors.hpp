#pragma once

#include "base/strings.hpp"

// What a compiler's text says of the learner's own source.
namespace puri {

struct CompileError {
  /// From 1.
  std::size_t line = 0;
  /// The characters that it points at, from 1. Both are 0 if it names only the line.
  std::size_t column = 0;
  std::size_t length = 0;
  /// In the compiler's words, on one line.
  std::string message;

  bool operator==(const CompileError&) const = default;
};

/// The first few, in the order of the text. An error within a library is put on the line of the
/// source that led to it. `file` is the source's name in that text.
std::vector<CompileError> compile_errors_in(std::string_view text, const std::string& file,
                                            std::string_view code);

/// The text without the way through a library's headers, which can fill pages.
std::string without_library_lines(std::string_view text);

}  // namespace puri
