#pragma once

#include <string>
#include <string_view>

#include "program/language_support.hpp"
#include "trace/instrumenter.hpp"

namespace puri::javascript {

extern const LanguageSupport support;

// grammar.cpp
extern const syntax::Grammar grammar;
/// The names that a parameter or a declaration binds, however they are nested in a pattern.
std::vector<const syntax::Node*> names_in(const syntax::Node& pattern);

// reading.cpp
Signature signature(std::string_view code, const syntax::Tokens& tokens);
void add_caller(SourceFile& source, const syntax::Tokens& tokens, const Signature& signature,
                const std::string& places);

// running.cpp
Crash read_crash(const std::string& errors, const std::string& source);
bool serve(const Toolbox& toolbox, const Program& program, const Stop& stop, Shortcut& shortcut);

// classics.cpp
void edit_classics(edits::Editor& editor, const syntax::Node& node);

// slips.cpp
extern const edits::Idioms idioms;

// mutant_runner.cpp
std::optional<repair::MutantRunner> mutant_runner(const repair::Task& task,
                                                  const syntax::Tree& tree,
                                                  std::span<const edits::Edit* const> batch,
                                                  const Stop& stop);

// recording.cpp
std::optional<trace::Recorder> recorder(const trace::RecorderRequest& request);
trace::Instrumented instrument(const syntax::Tree& tree, const trace::LeftAlone& alone);

}  // namespace puri::javascript
