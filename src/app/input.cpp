#include "app/input.hpp"

#include "app/texts.hpp"
#include "problems/pack/files.hpp"
#include "store/saved_cases.hpp"

namespace puri {

namespace {

std::optional<std::string> answer_beside(fs::path saved_case) {
  saved_case.replace_extension(".out");
  if (std::error_code ignored; !fs::exists(saved_case, ignored)) return std::nullopt;
  return read_case_file(saved_case, largest_fixed_case);
}

}  // namespace

InputFormat format_of(const FormatText& format, const std::optional<Words>& parameters) {
  try {
    return InputFormat(format.text, parameters);
  } catch (const BadInput& fault) {
    throw RefusedInput(format.name, refusal_of(fault));
  }
}

InputFile input_at(const fs::path& path, const Client& client) {
  constexpr int most_notes = 5;
  return {shown(path), [path](InputFile::Until /*until*/) { return open_source(path); },
          [path, notify = client.notify, notes = 0](std::uint64_t line, const Text& note) mutable {
            if (notes == most_notes) return;
            ++notes;
            notify({note, shown(path) + ":" + std::to_string(line)});
          }};
}

InputFile input_of_text(std::string name, std::string text) {
  return {std::move(name),
          [content = std::move(text)](InputFile::Until /*until*/) { return source_of(content); }};
}

void require_ok(const Response& response, const Problem& problem, const InputFile& file,
                const Text& lack) {
  if (response.status == Status::rejected) throw RefusedInput(file.name, response);
  if (response.status == Status::broken)
    throw BrokenProblem(lack, after(problem.caveats(), response).caveats);
}

CleanInput clean_input(const Problem& problem, const InputFile& file, const Client& client) {
  Reply<CleanInput> input = problem.inputs->clean(file, client.context);
  require_ok(input, problem, file, msg::lacks_validator(shown(problem.id)));
  return std::move(input.value);
}

std::vector<SavedInput> saved_inputs(const Problem& problem, const Client& client) {
  std::vector<SavedInput> inputs;
  for (const fs::path& path : saved_case_files(problem.id, problem.origin)) {
    const auto pass_over = [&](const Text& reason, const std::string& line = "") {
      client.notify({msg::saved_case_unusable(reason), shown(path) + line});
    };
    try {
      CleanInput input = clean_input(problem, input_at(path, client), client);
      if (input.official) {
        inputs.push_back({.text = std::move(input.text), .answer = answer_beside(path)});
      } else {
        pass_over(msg::outside_bounds());
      }
    } catch (const RefusedInput& refusal) {
      pass_over(refusal.text, refusal.location ? ":" + std::to_string(refusal.location->line) : "");
    } catch (const UsageError& error) {
      pass_over(error.text);
    }
  }
  return inputs;
}

}  // namespace puri
