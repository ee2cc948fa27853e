#pragma once

#include <optional>
#include <string>

#include "program/language.hpp"

namespace puri {

/// An installed compiler or interpreter.
struct Tool {
  fs::path path;
  /// The folders that it must be able to read.
  Words folders;
  /// Changes when the tool is upgraded.
  std::string identity;
};

/// How to ask a tool that is a version manager's shim where it really is.
struct Locator {
  std::string_view tool;
  std::string_view arguments;
  /// What stands before the answer.
  std::string_view marker;
  /// The variable that tells other tools of its folder.
  std::string_view home_variable;
};

/// It is empty if no language knows the tool.
Locator locator_of(std::string_view tool);

/// The real program behind `name`, and not a version manager's shim, which would be slow and
/// could not run in the sandbox. It is looked up once in a process.
std::optional<Tool> find_tool(const std::string& name, const Language& language);

/// The names of the tools that a language's commands start with.
Words tools_of(const Language& language);

bool has_tools(const Language& language);
/// Throws SystemError, saying what to install, if one of them is missing.
void require_tools(const Language& language);

}  // namespace puri
