#pragma once

#include <vector>

#include "repair/result.hpp"
#include "views/page/html.hpp"
#include "views/page/report.hpp"

namespace puri {

/// The suspect lines and the fix. It is empty if there are none.
Html repair_html(const Writer& writer, const Repair& repair, Room room);
Html diff_html(const std::vector<DiffLine>& excerpt);

}  // namespace puri
