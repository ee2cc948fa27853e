#pragma once

#include <optional>
#include <string>

#include "program/inspectors.hpp"

// Starts a program with classes of puri's own on its class path.

namespace puri::java {

/// The flag that lets a helper in Java open descriptor 3.
inline constexpr const char* opens_descriptors = "--add-opens=java.base/java.io=ALL-UNNAMED";

/// Whether the command to run it ends with the class path and the class, where helpers are added.
bool takes_helpers(const Language& language);

/// Builds those of a folder with Channel.java. Nothing for a JDK that is too old, or a language
/// that takes none.
std::optional<CacheEntry> build_helpers(const Toolbox& toolbox, const Language& language,
                                        const std::string& folder, const Stop& stop);

Inspector with_helpers(const Program& program, const CacheEntry& helpers, const Limits& limits);

}  // namespace puri::java
