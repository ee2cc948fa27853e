#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "program/language_support.hpp"
#include "trace/instrumenter.hpp"

namespace puri::java {

extern const LanguageSupport support;

// Kotlin has these too, or alone.
inline constexpr std::string_view file_readers = "File FileInputStream FileReader Paths Path";
inline constexpr std::string_view file_writers =
    "FileOutputStream FileWriter PrintWriter PrintStream";
inline constexpr std::string_view buffered_writers =
    "BufferedWriter bufferedWriter PrintWriter OutputStreamWriter BufferedOutputStream";

// grammar.cpp
extern const syntax::Grammar grammar;

// reading.cpp
void prepare(SourceFile& source, const syntax::Tokens& tokens);
void add_companion(SourceFile& source, const SourceFile& companion);
Signature signature(std::string_view code, const syntax::Tokens& tokens);
void add_caller(SourceFile& source, const syntax::Tokens& tokens, const Signature& signature,
                const std::string& places);

// class_archive.cpp
/// Only once `archive_ahead` has made it. The flags are those of a JVM that runs the compiler.
std::optional<Precompiled> compilers_archive(const Toolbox& toolbox, const Language& language);
std::optional<Precompiled> precompiled(const Toolbox& toolbox, const SourceFile& source,
                                       Variant variant, const RunContext& context);
void archive_ahead(const Toolbox& toolbox, const SourceFile& source, Variant variant,
                   const RunContext& context);

// running.cpp
Crash read_crash(const std::string& errors, const std::string& source);
bool serve(const Toolbox& toolbox, const Program& program, const Stop& stop, Shortcut& shortcut);
Text explain_overflow(const Execution& run);

// inspecting.cpp
std::optional<Inspector> with_checks(const InspectorRequest& request);
std::optional<Inspector> with_sampler(const InspectorRequest& request);
Text advise_on_speed(Activity activity);
/// The events that inspectors/Checks.java sent.
Inspected read_checks(const Outcome& outcome, const Stop& stop);
Profile read_profile(const std::string& data, const std::string& source);

// classics.cpp
void edit_classics(edits::Editor& editor, const syntax::Node& node);

// slips.cpp
extern const edits::Idioms idioms;

// mutant_runner.cpp
extern const repair::Schemata schemata;
std::optional<repair::MutantRunner> mutant_runner(const repair::Task& task,
                                                  const syntax::Tree& tree,
                                                  std::span<const edits::Edit* const> batch,
                                                  const Stop& stop);

// recording.cpp
trace::Instrumented instrument(const syntax::Tree& tree, const trace::LeftAlone& alone);
std::optional<trace::Recorder> recorder(const trace::RecorderRequest& request);

}  // namespace puri::java
