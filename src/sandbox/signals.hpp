#pragma once

#include <string>

namespace puri {

/// As an online judge names it, such as "Segfault".
std::string signal_name(int signal);

}  // namespace puri
