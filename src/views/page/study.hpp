#pragma once

#include "views/page/html.hpp"
#include "views/page/report.hpp"
#include "views/study.hpp"

namespace puri {

Html study_html(const Study& study, Locale locale, Room room = Room::panel);

}  // namespace puri
