#pragma once

#include <string>

namespace puri {

/// What a signal that ended a program means.
enum class Cause { none, killed, out_of_cpu, file_too_large, forbidden_call, aborted, crashed };

Cause cause_of(int signal);

/// As an online judge names it, such as "Segfault".
std::string signal_name(int signal);

}  // namespace puri
