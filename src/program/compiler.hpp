#pragma once

#include <map>
#include <optional>
#include <string>

#include "program/toolbox.hpp"

namespace puri {

/// Fills in a command's placeholders, and finds its tool.
Launch launch_of(const Language& language, Words command,
                 std::map<std::string, std::string> values);

/// Runs a compiler in `folder`. Returns its text if it refuses the source, and throws SystemError
/// for trouble that the text shows to be the machine's.
std::optional<std::string> run_compiler(const Toolbox& toolbox, Launch launch,
                                        const fs::path& folder, const Stop& stop);

/// Changes whenever the command, the language's tools or one of `parts` does.
std::string key_of(const Language& language, const Words& command,
                   std::vector<std::string_view> parts);

}  // namespace puri
