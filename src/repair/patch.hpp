#pragma once

#include "repair/result.hpp"

namespace puri::repair {

/// A file's text as the search edits it: in UTF-8, with line feeds if it had only carriage returns.
std::string editable_text(std::string_view saved);

/// The lines, the patches and the excerpt of the change from a saved file to that edited text.
Fix fix_between(const std::string& file_name, std::string_view saved, const std::string& edited);

}  // namespace puri::repair
