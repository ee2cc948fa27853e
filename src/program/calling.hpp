#pragma once

#include "program/signature.hpp"
#include "sandbox/process.hpp"

// A `solution` function as a program, which reads the JSON array of its arguments and prints the
// JSON of its result. Each language's folder has its caller.
namespace puri {

/// A caller prints this before the result.
inline constexpr std::string_view result_mark = "\036puri-result\036";

/// A case has the arguments in the order of `given`. Each goes to the parameter of its name, if
/// they all have one, and otherwise to the one in its place.
std::vector<std::size_t> argument_places(const Words& parameters, const Words& given);

/// The source with its caller after its last line, so that its own lines keep their numbers.
SourceFile with_caller(SourceFile source, const Signature& signature,
                       std::vector<std::size_t> argument_places);

/// For such a source, leaves only the result in the output, in one spelling for all languages. What
/// the function printed joins the errors, and the caller's own lines leave them.
void take_result(const SourceFile& source, Outcome& outcome);

/// Whether two texts are the same JSON value, where a real number may be a little off.
bool same_result(std::string_view expected, std::string_view actual, double tolerance);

}  // namespace puri
