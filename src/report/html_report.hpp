#pragma once

#include "render/html.hpp"
#include "report/report.hpp"

namespace puri {

/// It has no ids, so a page may hold many.
Html report_html(const Report& report, Locale locale);

}  // namespace puri
