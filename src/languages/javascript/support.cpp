#include "languages/javascript/support.hpp"

namespace puri::javascript {

constinit const LanguageSupport support{
    .family = "node",
    .source = "main.cjs",
    .smallest_program = "void 0;\n",
    .reading = {.grammar = &grammar,
                .file_readers = "open readFileSync createReadStream",
                .file_writers = "writeFileSync createWriteStream"},
    .running = {.read_crash = read_crash,
                .missing_module = "Cannot find module",
                .least_stack_kb = 72 << 10,  // a little more than `run` tells node that it has
                .serve = serve},
    .calling = {.signature = signature, .add_caller = add_caller},
    .repairing = {.idioms = &idioms, .mutant_runner = mutant_runner},
    .hunting = {.near = "puriNear"},
    .recorder = recorder};

}  // namespace puri::javascript
