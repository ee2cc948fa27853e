#pragma once

#include <vector>

#include "diagnose/remedy.hpp"
#include "views/page/html.hpp"
#include "views/page/report.hpp"

namespace puri {

/// The suspect lines and the fix. It is empty if there are none.
Html remedy_html(const Writer& writer, const Remedy& remedy, Room room);
Html diff_html(const std::vector<DiffLine>& excerpt);

}  // namespace puri
