#include "languages/java/support.hpp"

namespace puri::java {
namespace {

// kotlinc is a script that looks in JAVA_HOME for the same java that will run the program.
constexpr Locator locators[] = {
    {"java", "-XshowSettings:properties -version", "java.home = ", "JAVA_HOME"},
    {"javac", "-J-XshowSettings:properties -version", "java.home = "}};

}  // namespace

constinit const LanguageSupport support{
    .family = "java",
    .source = "Main.java",
    .smallest_program = "class Main { public static void main(String[] words) {} }\n",
    .reading = {.grammar = &grammar,
                .file_readers = file_readers,
                .file_writers = file_writers,
                .buffered_writers = buffered_writers,
                .prepare = prepare},
    .building = {.locators = locators,
                 .precompiled = precompiled,
                 .build_ahead = archive_ahead,
                 .add_companion = add_companion},
    .running = {.read_crash = read_crash, .explain_overflow = explain_overflow, .serve = serve},
    .inspecting = {.checks = with_checks, .profile = with_sampler, .advise = advise_on_speed},
    .calling = {.signature = signature,
                .add_caller = add_caller,
                .callers_frames = "java.lang.reflect. jdk.internal.reflect."},
    .repairing = {.idioms = &idioms,
                  .mutant_runner = mutant_runner,
                  .schemata = &schemata,
                  .builds_slowly = true},
    .hunting = {.near = "puri.Probe.near"},
    .recorder = recorder};

}  // namespace puri::java
