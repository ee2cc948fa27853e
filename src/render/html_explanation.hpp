#pragma once

#include "doc/explanation.hpp"
#include "render/html.hpp"

namespace puri {

Html walkthrough_html(const doc::Walkthrough& walkthrough, Locale locale);

}  // namespace puri
