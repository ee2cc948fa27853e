#pragma once

#include <chrono>

#include "diagnose/judgement.hpp"
#include "program/source_file.hpp"
#include "program/toolbox.hpp"
#include "repair/mutant_runner.hpp"
#include "repair/result.hpp"

// From a counterexample to the faulty line and a fix. The reference is only ever run.
namespace puri {

inline constexpr std::size_t largest_repaired_source = 100'000;

/// Whether the search knows the language.
bool can_repair(const Language& language);

/// For a judgement that has a counterexample. A note says why if there is no fix. If the
/// budget runs out or the work is stopped, it has the best so far.
Sequel<Repair> find_repair(const repair::Task& task, std::chrono::milliseconds budget,
                           const Judgement& judgement);

}  // namespace puri
