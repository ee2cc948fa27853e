#pragma once

#include <string>

#include "cli/command.hpp"

namespace puri {

std::string overview_help(const Terminal& terminal);
std::string command_help(const Terminal& terminal, const NamedCommand& named);

}  // namespace puri
