#pragma once

#include "diagnose/remedy.hpp"
#include "render/html.hpp"
#include "render/terminal.hpp"

// The suspect lines and the fix. Each view is empty if there are none.
namespace puri {

std::string remedy_text(const Remedy& remedy, const Terminal& terminal);
/// With all of the source, or else only the lines around the suspects.
Html remedy_html(const Writer& writer, const Remedy& remedy, bool whole_source);

}  // namespace puri
