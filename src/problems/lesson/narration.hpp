#pragma once

#include "problems/lesson/checkpoints.hpp"
#include "problems/lesson/explanation.hpp"
#include "program/toolbox.hpp"

namespace puri::lesson {

/// A problem's model solution in Python, and its explain.toml.
struct Script {
  std::string solution;
  std::string captions;
};

/// Runs the solution on a valid input, and tells the steps that the captions ask for. The result
/// has only its steps, what they leave out, and the answer. Throws UsageError if the script is at
/// fault, and SystemError if there is no Python.
doc::Explanation narrate(const Toolbox& toolbox, const Script& script, const std::string& input,
                         const RunContext& context);

/// The solution's checkpoints on each valid input, or nothing if the script declares none. It
/// throws as `narrate` does.
std::vector<doc::Checkpoints> follow(const Toolbox& toolbox, const Script& script,
                                     const Words& inputs, const RunContext& context);

}  // namespace puri::lesson
