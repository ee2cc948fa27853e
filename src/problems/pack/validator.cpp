#include "problems/pack/validator.hpp"

#include "base/json.hpp"
#include "inputs/format/syntax.hpp"
#include "inputs/format/texts.hpp"
#include "inputs/statement/statement.hpp"
#include "problems/compare.hpp"
#include "problems/pack/objections.hpp"
#include "problems/pack/texts.hpp"

namespace puri {
namespace {

Reply<std::string> in_exact_format(const PackPrograms& programs, const std::string& input) {
  try {
    return programs.format().value->exact(input);
  } catch (const BadInput& fault) {
    return refusal_of(fault);
  }
}

Response has_exact_format(const PackPrograms& programs, const std::string& input) {
  Reply<std::string> exact = in_exact_format(programs, input);
  if (!exact.ok() || exact.value == input) return exact;
  const std::size_t at = std::ranges::mismatch(input, exact.value).in1 - input.begin();
  return refusal_of(formats::fault_at(input, at, msg::spacing_is_not_exact()));
}

// A validator that stands beside a format need only check what the format cannot say.
bool goes_by_format(const PackPrograms& programs) {
  const ProblemFiles& files = programs.files;
  if (is_marked_as_read(files.format) && !files.validator.empty()) return false;
  return programs.format().ok() && (files.validator.empty() || files.validator.parent_path() ==
                                                                   files.format_file.parent_path());
}

// A format that puri has read may be narrower than the statement. It makes inputs, and refuses
// none.
bool is_only_a_reading(const ProblemFiles& files) {
  return files.validator.empty() && is_marked_as_read(files.format);
}

// It is all that can be asked of a function's arguments where there is no format.
Reply<std::string> as_arguments(const Words& parameters, const std::string& input) {
  const auto arguments = parse_json(input);
  if (arguments && arguments->is_array() && arguments->size() == parameters.size())
    return dump(*arguments) + "\n";
  return refusal_of(formats::fault_at(input, 0, msg::arguments_expected(parameters.size())));
}

}  // namespace

Response has_validator(const PackPrograms& programs, const RunContext& context) {
  const fs::path& file = programs.files.validator;
  if (file.empty()) return programs.format();
  return programs.program(file, context);
}

Response validate_input(const PackPrograms& programs, const std::string& input,
                        const RunContext& context) {
  if (Response built = has_validator(programs, context); !built.ok()) return built;
  const fs::path& file = programs.files.validator;
  if (goes_by_format(programs)) {
    if (Response exact = has_exact_format(programs, input); !exact.ok() || file.empty())
      return exact;
  }
  Reply<Execution> ran = programs.run({.file = file, .input = input}, context);
  if (!ran.ok()) return ran;
  const Execution& run = ran.value;
  if (run.clean()) return {};
  // Validators refuse by crashing too, but never for want of a module or a name.
  if (run.crash.kind == CrashKind::missing_name) return failure_of(programs.files, file, run);
  return rejected(run.errors.empty() ? how_it_failed(run) : objection_of(gist(run.errors)));
}

Response validate_if_able(const PackPrograms& programs, const std::string& input,
                          const RunContext& context) {
  const Response built = has_validator(programs, context);
  return built.ok() && !is_only_a_reading(programs.files) ? validate_input(programs, input, context)
                                                          : Response{.caveats = built.caveats};
}

Reply<std::string> admit(const PackPrograms& programs, std::string input,
                         const RunContext& context) {
  if (goes_by_format(programs)) {
    Reply<std::string> exact = in_exact_format(programs, input);
    if (exact.ok() ? programs.files.validator.empty() : !is_only_a_reading(programs.files))
      return exact;
    if (exact.ok()) input = std::move(exact.value);
  }
  if (programs.files.validator.empty() && programs.parameters())
    return after(programs.format().caveats, as_arguments(*programs.parameters(), input));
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
