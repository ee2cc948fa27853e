#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "views/study.hpp"

namespace puri {

/// The document of `judge FOLDER --json`, on one line. It is written one result at a time.
void write_study_json(const Study& study, Locale locale,
                      const std::function<void(std::string_view)>& write);

/// The table, in the form that Excel opens without asking: UTF-8 with a mark, and CRLF.
std::string study_csv(const Study& study, Locale locale);

}  // namespace puri
