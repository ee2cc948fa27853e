#pragma once

#include "diagnose/run_samples.hpp"
#include "views/page/html.hpp"
#include "views/report.hpp"

namespace puri {

/// A panel, of which a page may have hundreds, shows less of a long text. So does the workbench,
/// which has the source in its editor, and buttons in place of the advice on commands.
enum class Room { whole_page, panel, workbench };

/// It has no ids, so a page may hold many.
Html report_html(const Report& report, Locale locale, Room room = Room::whole_page);

/// The runs of `source` on a few cases, as the workbench shows them.
Html runs_html(const SampleRuns& all, const fs::path& source, Locale locale);

}  // namespace puri
