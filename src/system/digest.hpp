#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "system/files.hpp"

namespace puri {

inline constexpr std::size_t digest_length = 32;

/// Hexadecimal digits that stand for the parts.
std::string digest(const std::vector<std::string_view>& parts);

/// The same for the start of a file, up to `most_bytes`. A file that cannot be read is empty.
std::string digest_of_file(const fs::path& file, std::size_t most_bytes);

/// The same for puri itself, for what another release might make otherwise.
const std::string& digest_of_puri();

}  // namespace puri
