#pragma once

#include <cstddef>
#include <string>

#include "process/process.hpp"
#include "program/language.hpp"

namespace puri {

struct Crash {
  /// As an online judge gives it: "IndexError", "Segfault", "NZEC".
  std::string name;
  /// The runtime's own words, on one line.
  std::string detail;
  /// In the source, or 0.
  std::size_t line = 0;

  [[nodiscard]] bool is_out_of_memory() const;
  [[nodiscard]] bool is_too_deep() const;
};

/// Why a program that did not end cleanly ended.
Crash read_crash(const Language& language, const Outcome& outcome);

/// The first thing that ASan, UBSan or the standard library's checks reported. No name if nothing.
Crash read_sanitizer(const Language& language, const std::string& errors);

}  // namespace puri
