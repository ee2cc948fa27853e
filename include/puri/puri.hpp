#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace puri {

/// Input that cannot be read. `what()` is "LINE:COLUMN: expected …, found …", in English.
class InputError : public std::runtime_error {
 public:
  InputError(std::uint64_t line, std::uint64_t column, const std::string& message);

  /// Counts from 1.
  [[nodiscard]] std::uint64_t line() const noexcept { return line_; }
  /// Counts characters, not bytes, from 1.
  [[nodiscard]] std::uint64_t column() const noexcept { return column_; }

 private:
  std::uint64_t line_;
  std::uint64_t column_;
};

/// The answer to `input`, with no newline. Safe to call from several threads at once.
///
/// `problem` is a number or a name, such as "5904" or "moo". `input` may have any form that
/// `puri solve` takes.
///
/// Throws InputError on bad input, and std::invalid_argument on an unknown problem.
[[nodiscard]] std::string solve(std::string_view problem, std::string_view input);

}  // namespace puri
