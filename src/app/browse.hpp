#pragma once

#include "app/session.hpp"

// The uses that read about problems: list, show and explain.
namespace puri {

struct ListRequest {
  /// Part of a number, a name or a title. Empty matches all.
  std::string search;
};

std::vector<ProblemInfo> list_problems(const Session&, const ListRequest&, const Client&);

struct ShowRequest {
  ProblemChoice problem;
  /// Refuse a problem that has no lesson and no model solutions.
  bool with_tutor = false;
};

struct ShowResult {
  ProblemInfo problem;
  doc::Statement statement;
  std::optional<Tutor> tutor;
  Caveats caveats;
};

ShowResult show_problem(const Session&, const ShowRequest&, const Client&);

struct ExplainRequest {
  ProblemChoice problem;
  InputFile input;
};

doc::Walkthrough explain_input(const Session&, const ExplainRequest&, const Client&);

/// The explanation of a clean input, with the lesson and the model solutions.
doc::Walkthrough walkthrough_of(const Tutor& tutor, const std::string& input);

}  // namespace puri
