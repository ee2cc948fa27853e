#pragma once

#include "problems/imports/imported.hpp"

// What the BaekjoonHub extension writes beside each accepted solution.
namespace puri {

inline constexpr std::size_t largest_readme = 512 << 10;

/// Its id is empty if it is no such README. `parameters` are the reference's, if it is a function,
/// and tell which columns of the table of examples are arguments.
Imported read_hub_readme(const std::string& saved, const std::optional<Words>& parameters);

/// The folders that have a README.md, from this one down. Throws UsageError if there are too many
/// to search.
std::vector<fs::path> folders_with_readme(const fs::path& folder);

}  // namespace puri
