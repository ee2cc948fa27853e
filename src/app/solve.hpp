#pragma once

#include "app/input.hpp"

// The uses that work on one input and need no program of the user's: solve, validate and gen.
namespace puri {

struct InputRequest {
  ProblemChoice problem;
  InputFile input;
};

/// The answer, as a program would print it.
std::string solve_input(const Session&, const InputRequest&, const Client&);

struct Validity {
  std::string problem;
  /// Nothing if the input is valid.
  std::optional<RefusedInput> refusal;
};

Validity check_input(const Session&, const InputRequest&, const Client&);

struct GenerateRequest {
  ProblemChoice problem;
  std::uint64_t seed = 1;
  /// See `Problem::generate`. If not set, a small one.
  std::optional<double> size;
  /// It stands in for the problem.
  std::optional<FormatText> format;
  /// With these, the format's input is the arguments of a function.
  std::optional<Words> parameters;
};

std::string make_input(const Session&, const GenerateRequest&, const Client&);

}  // namespace puri
