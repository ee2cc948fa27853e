#pragma once

#include "app/session.hpp"
#include "store/history.hpp"
#include "views/report.hpp"
#include "views/wording.hpp"

namespace puri {

/// Puts a judgement into the history. If that fails, the client hears of it and nothing is thrown.
void remember_attempt(const Report& report, std::string_view source, Repeat repeat,
                      const Client& client);

/// For what can do without the history: none if it cannot be read. `progress` tells why.
std::vector<PastAttempt> readable_attempts();

/// Without those that were at a removed problem, whose id another one now has.
std::vector<PastAttempt> at_present_problems(std::vector<PastAttempt> attempts);

/// That of the latest attempt in a language which has model solutions, and otherwise Python.
std::string readers_language(const Session& session);

/// The lines that differ between two texts, with their neighbours.
std::vector<DiffLine> changes_between(const std::string& before, const std::string& after);

/// How an attempt of the history ended.
Headline headline_of(const PastAttempt& attempt);

}  // namespace puri
