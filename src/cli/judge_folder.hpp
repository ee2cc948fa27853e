#pragma once

#include "cli/desk.hpp"
#include "cli/page.hpp"

namespace puri {

/// `puri judge [PROBLEM] FOLDER`.
Exit judge_folder(const Arguments& arguments, Console& console, Desk& desk);

}  // namespace puri
