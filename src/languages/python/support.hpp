#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "program/language_support.hpp"

namespace puri::python {

extern const LanguageSupport support;

// grammar.cpp
extern const syntax::Grammar grammar;

// reading.cpp
void prepare(SourceFile& source, const syntax::Tokens& tokens);
void add_companion(SourceFile& source, const SourceFile& companion);
Signature signature(std::string_view code, const syntax::Tokens& tokens);
void add_caller(SourceFile& source, const syntax::Tokens& tokens, const Signature& signature,
                const std::string& places);

// running.cpp
Crash read_crash(const std::string& errors, const std::string& source);
bool serve(const Toolbox& toolbox, const Program& program, const Stop& stop, Shortcut& shortcut);
std::optional<Inspector> with_small_stack(const InspectorRequest& request);
std::optional<Inspector> with_sampler(const InspectorRequest& request);
Text advise_on_speed(Activity activity);
Profile read_profile(const std::string& data, const std::string& source);
Text suggest_runtime(std::string_view language);
/// Python imports the folder's sitecustomize.py before it runs the program.
Inspector with_helpers(const Toolbox& toolbox, Launch launch, const std::string& folder,
                       const Stop& stop);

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
/// What recorder/puri_plan.py needs to know of a source, which runs as it is.
std::string plan_of(const syntax::Tree& tree);
std::optional<trace::Recorder> recorder(const trace::RecorderRequest& request);

// hash_tables.cpp
extern const HashTable hash_tables[2];

}  // namespace puri::python
