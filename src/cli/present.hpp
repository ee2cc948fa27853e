#pragma once

#include "cli/catalogue.hpp"
#include "cli/command.hpp"
#include "report/report.hpp"

namespace puri {

Reveal reveal_option(const Arguments& arguments);
Exit exit_for(const Judgement& judgement);

/// Prints a judgement as the options ask, and writes its page if `page` is set.
Exit present(const Arguments& arguments, Console& console, const Subject& subject,
             Judgement judgement, const std::optional<fs::path>& page);

}  // namespace puri
