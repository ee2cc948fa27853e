#pragma once

#include "app/session.hpp"
#include "inputs/format/input_format.hpp"
#include "judge/judge.hpp"

// Users' inputs, and what becomes of a request whose problem refuses one.
namespace puri {

struct RefusedInput : UsageError {
  RefusedInput(std::string name, const Response& refusal)
      : UsageError(refusal.reason), file(std::move(name)), location(refusal.location) {}

  std::string file;
  std::optional<Location> location;
};

/// Throws RefusedInput, which points at the column.
InputFormat format_of(const FormatText& format, const std::optional<Words>& parameters);

/// A file that the user named; "-" is standard input. The client hears of its first few headings.
InputFile input_at(const fs::path& path, const Client& client);
InputFile input_of_text(std::string name, std::string text);

/// Returns if the response is ok. Otherwise it throws RefusedInput for `file`, or BrokenProblem
/// with `lack` as its headline.
void require_ok(const Response& response, const Problem& problem, const InputFile& file,
                const Text& lack);

CleanInput clean_input(const Problem& problem, const InputFile& file, const Client& client);

/// The saved cases of a problem. The client hears of each one that cannot be used.
std::vector<SavedInput> saved_inputs(const Problem& problem, const Client& client);

}  // namespace puri
