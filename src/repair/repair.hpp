#pragma once

#include <chrono>

#include "diagnose/judgement.hpp"
#include "program/source_file.hpp"
#include "program/toolbox.hpp"

// From a counterexample to the faulty line and a fix. The reference is only ever run.
namespace puri {

inline constexpr std::size_t largest_repaired_source = 100'000;

/// Whether the search knows the language.
bool can_repair(const Language& language);

/// Adds a remedy to a judgement that has a counterexample, or a note on why there is none. If the
/// budget runs out or the work is stopped, it has the best so far.
void add_remedy(const Toolbox& toolbox, const Tester& tester, const SourceFile& source,
                const std::vector<SavedInput>& saved, std::chrono::milliseconds budget,
                Judgement& judgement);

}  // namespace puri
