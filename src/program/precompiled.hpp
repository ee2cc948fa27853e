#pragma once

#include <optional>

#include "program/source_file.hpp"
#include "program/toolbox.hpp"

// Precompiled headers. Each stands only for what the source itself includes first, so it cannot
// change what compiles, or what the program does.
namespace puri {

/// How much a hasty build optimises. With none at all, it takes longer and is far slower to run.
inline constexpr const char* hasty_flag = "-Og";

struct Precompiled {
  CacheEntry entry;
  /// What the compiler needs to find it.
  Words flags;
  /// The one of the source's own headers that it holds, if any.
  std::string own_header;
};

/// The standard headers with which a source opens, in order, before it does anything else.
Words opening_headers(const std::string& code);

/// <bits/stdc++.h> and testlib.h serve many programs, so they are precompiled as soon as one needs
/// them. Other headers are used only after `precompile_opening`. `flags` are those of the variant.
std::optional<Precompiled> precompiled_for(const Toolbox& toolbox, const SourceFile& source,
                                           const Words& flags, const RunContext& context);

/// Precompiles the headers with which a source opens, so that its next edit compiles sooner. This
/// takes longer than compiling it once. If it cannot be done, nothing happens.
void precompile_opening(const Toolbox& toolbox, const SourceFile& source,
                        const RunContext& context);

/// <bits/stdc++.h> for the `sanitize` command. It is used only after `precompile_for_sanitizers`,
/// since the search for a mistake has no time to make it.
std::optional<Precompiled> precompiled_for_sanitizers(const Toolbox& toolbox,
                                                      const SourceFile& source);
void precompile_for_sanitizers(const Toolbox& toolbox, const SourceFile& source,
                               const RunContext& context);

}  // namespace puri
