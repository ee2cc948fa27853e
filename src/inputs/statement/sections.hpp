#pragma once

#include "base/strings.hpp"

// Finds the sentences of a statement that say something of its input.
namespace puri::statements {

struct Sections {
  /// The sentences before the first heading that puri knows.
  Words story;
  /// Those under headings such as 제한사항, 입력 and Constraints. With no such heading, all of
  /// them.
  Words rules;
};

/// The statement is plain text or Markdown, and may have TeX.
Sections sections_of(std::string_view statement);

/// Whether a line is one of the headings that statements have.
bool is_heading(std::string_view line);

}  // namespace puri::statements
