#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puri {

/// An input of unknown format, cut at its line ends and at each single space.
using Line = std::vector<std::string>;
using Lines = std::vector<Line>;

struct Place {
  std::size_t line;
  std::size_t token;
  bool operator==(const Place&) const = default;
};

Lines tokenise(std::string_view input);
/// Every line ends in LF. For an input that ends so, this undoes `tokenise` exactly.
std::string assemble(const Lines& lines);

/// Only a number in its usual spelling: 0010 is more likely a row of a grid.
std::optional<std::int64_t> number_in(const std::string& token);

}  // namespace puri
