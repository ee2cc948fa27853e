#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/reader.hpp"

namespace puri {

/// The part of a problem that the library has.
struct Engine {
  /// The problem's number, then its English name, then other names.
  std::vector<std::string> names;
  /// Reads one whole input, short of `Reader::finish`, and returns the answer.
  std::string (*solve)(Reader&);

  [[nodiscard]] const std::string& id() const { return names.front(); }
};

/// Every built-in engine. The build generates this from the folders of problems/.
std::vector<Engine> engines();

/// Case, spaces, brackets and leading zeros do not matter: "톱니바퀴 (2)" finds 톱니바퀴2.
std::optional<Engine> find_engine(const std::vector<Engine>& among, std::string_view name);

std::string solve_source(const Engine& engine, Source source, ReaderOptions options = {});
std::string solve_text(const Engine& engine, std::string_view input, ReaderOptions options = {});

/// Whether `input` has the judge's exact format and is within the official bounds.
bool is_valid(const Engine& engine, std::string_view input);

}  // namespace puri
