#pragma once

#include "problems/statement.hpp"
#include "views/page/html.hpp"

namespace puri {

Html statement_html(const doc::Statement& statement, Locale locale);

}  // namespace puri
