#pragma once

#include "render/json.hpp"
#include "report/report.hpp"

namespace puri {

/// The document of `judge --json`.
Json report_json(const Report& report, Locale locale);

}  // namespace puri
