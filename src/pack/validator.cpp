#include "pack/validator.hpp"

#include "problem/compare.hpp"

namespace puri {

Response has_validator(const PackPrograms& programs, const RunContext& context) {
  const fs::path& file = programs.files.validator;
  if (file.empty()) return broken();
  return programs.program(file, context);
}

Response validate_input(const PackPrograms& programs, const std::string& input,
                        const RunContext& context) {
  if (Response built = has_validator(programs, context); !built.ok()) return built;
  const fs::path& file = programs.files.validator;
  const Execution run = programs.run({.file = file, .input = input}, context).value;
  if (run.clean()) return {};
  // Validators refuse by crashing too, but never for want of a module or a name.
  if (run.crash.kind == CrashKind::missing_name) return failure_of(programs.files, file, run);
  return rejected(run.errors.empty() ? how_it_failed(run) : gist(run.errors));
}

Response validate_if_able(const PackPrograms& programs, const std::string& input,
                          const RunContext& context) {
  const Response built = has_validator(programs, context);
  return built.ok() ? validate_input(programs, input, context) : Response{.caveats = built.caveats};
}

Reply<std::string> admit(const PackPrograms& programs, std::string input,
                         const RunContext& context) {
  Response validity = validate_if_able(programs, input, context);
  if (validity.status == Status::rejected) {
    std::string tidy = tidied(input);
    if (tidy != input) validity = validate_input(programs, tidy, context);
    input = std::move(tidy);
  }
  if (!validity.ok()) return validity;
  return {std::move(input), validity.caveats};
}

}  // namespace puri
