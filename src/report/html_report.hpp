#pragma once

#include "render/html.hpp"
#include "report/report.hpp"

namespace puri {

/// A panel, of which a page may have hundreds, shows less of a long text.
enum class Room { whole_page, panel };

/// It has no ids, so a page may hold many.
Html report_html(const Report& report, Locale locale, Room room = Room::whole_page);

}  // namespace puri
