#include "languages/python/support.hpp"

namespace puri::python {
namespace {

constexpr Library libraries[] = {
    {"No module named 'numpy'", "numpy", "python3-numpy"},
    {"No module named 'scipy'", "scipy", "python3-scipy"},
    {"No module named 'sympy'", "sympy", "python3-sympy"},
    {"No module named 'sortedcontainers'", "sortedcontainers", "python3-sortedcontainers"}};

}  // namespace

constinit const LanguageSupport support{
    .family = "python",
    .source = "main.py",
    .smallest_program = "pass\n",
    .reading = {.grammar = &grammar,
                .file_readers = "open Path",
                .buffered_writers = "BufferedWriter",
                .prepare = prepare},
    .building = {.libraries = libraries, .add_companion = add_companion},
    .running = {.read_crash = read_crash,
                .line_marker = "\", line ",
                .missing_module = "No module named",
                .reserves_addresses = false,
                .suggest_runtime = suggest_runtime,
                .repeatable = "PYTHONHASHSEED=0",
                .serve = serve,
                .server_forks = true},
    .inspecting = {.small_stack = with_small_stack,
                   .profile = with_sampler,
                   .advise = advise_on_speed},
    .calling = {.signature = signature,
                .add_caller = add_caller,
                .frame_start = "File \"",
                .quotes_frames = true},
    .repairing = {.idioms = &idioms, .mutant_runner = mutant_runner},
    .hunting = {.near = "puri_near", .conjunction = "and", .hash_tables = hash_tables},
    .recorder = recorder};

}  // namespace puri::python
