#pragma once

#include "system/files.hpp"

namespace puri {

/// Opens a page with $BROWSER, or with the desktop's browser: under WSL, that of Windows. Does not
/// wait for it. Returns false if there is no way to.
bool open_in_browser(const fs::path& page);

}  // namespace puri
