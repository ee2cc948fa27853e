#pragma once

#include <optional>

#include "program/precompiled.hpp"
#include "program/program.hpp"
#include "program/source_file.hpp"
#include "program/toolbox.hpp"

// Precompiled headers. Each stands only for what the source itself includes first, so it cannot
// change what compiles, or what the program does.
namespace puri::c_language {

/// How much a quick build optimises. With none at all, it takes longer and is far slower to run.
inline constexpr const char* quick_build_flag = "-Og";

/// The standard headers with which a source opens, in order, before it does anything else.
Words opening_headers(const std::string& code);

/// <bits/stdc++.h> and testlib.h serve many programs, so they are precompiled as soon as one needs
/// them. Other headers, and those for the sanitizers, are used only after `precompile_ahead`, since
/// making them takes longer than one build and than the search for a mistake can spare.
std::optional<Precompiled> precompiled(const Toolbox& toolbox, const SourceFile& source,
                                       Variant variant, const RunContext& context);

/// If it cannot be done, nothing happens.
void precompile_ahead(const Toolbox& toolbox, const SourceFile& source, Variant variant,
                      const RunContext& context);

}  // namespace puri::c_language
