#pragma once

#include <puri/puri.hpp>

#include <cstdint>
#include <stdexcept>
#include <string>

#include "base/text.hpp"

namespace puri {

struct Error : std::runtime_error {
  explicit Error(const Text& message) : std::runtime_error(message.en), text(message) {}
  Text text;
};

/// Something the user can mend: a wrong argument, a file that cannot be read.
struct UsageError : Error {
  using Error::Error;
};

/// Not the user's fault: a full disk, a missing compiler.
struct SystemError : Error {
  using Error::Error;
};

/// A line of input, cut in two where the caret goes. Safe to print.
struct Excerpt {
  std::string before;
  std::string after;
};

/// An InputError with all that the command shows of it.
struct BadInput : InputError {
  BadInput(std::uint64_t at_line, std::uint64_t at_column, const Text& message, Excerpt around)
      : InputError(at_line, at_column, message.en), text(message), excerpt(std::move(around)) {}
  Text text;
  Excerpt excerpt;
};

/// What an errno value means.
Text describe_errno(int code);

}  // namespace puri
