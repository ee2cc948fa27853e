#pragma once

#include "app/stepwise_help.hpp"
#include "base/json.hpp"
#include "serve/code_folder.hpp"

namespace puri::serve {

/// An input that the page may put into a text box.
inline constexpr std::size_t largest_offered_input = 16 << 10;

/// What every request of one workbench shares.
struct Workbench {
  const Session& session;
  CodeFolder folder;
  /// For a request that names none.
  Locale locale;
  Helper helper;
};

/// One request of the page's.
struct Call {
  Workbench& workbench;
  /// A JSON object. A member of the wrong type makes the request a bad one.
  Json arguments;
  Locale locale;
  Client client;
  /// See `Route::is_for_author`.
  bool is_for_author = false;
  /// Sends something ahead of the result. It does nothing unless the route is a job.
  std::function<void(Json)> tell = [](const Json&) {};

  [[nodiscard]] std::string text(const char* name) const { return arguments.value(name, ""); }

  /// A message as the page shows it.
  [[nodiscard]] std::string say(const Text& message) const;

  /// The argument `problem`. Only an id will do, since any other name could be a folder's.
  [[nodiscard]] ProblemChoice problem() const;
  /// The argument `language`.
  [[nodiscard]] const Language& language() const;
  /// The file in the folder that has the code for those two.
  [[nodiscard]] fs::path file_name() const;
  /// That file, or the argument `text` in the place of what it holds.
  [[nodiscard]] ProgramChoice program() const;
  /// The argument `input`.
  [[nodiscard]] InputFile input() const;

  template <class Result, class Request>
  Result use(Result (*function)(const Session&, const Request&, const Client&),
             const Request& request) const {
    return function(workbench.session, request, client);
  }
};

/// "koi/2019/1" in Python is koi/2019/1.py.
fs::path file_name_for(const std::string& problem, const Language& language);

struct Route {
  enum class Kind {
    /// It only reads, so GET will do as well as POST.
    reading,
    writing,
    /// It takes a while. Its response has a line of JSON for each event, and the work stops when
    /// the page stops reading.
    job,
  };
  /// What follows /api/.
  std::string_view name;
  Kind kind;
  Json (*answer)(const Call&);
  /// Its reader is writing a problem, and so is told of its files and its format's conditions.
  bool is_for_author = false;
};

std::vector<Route> problem_routes();
std::vector<Route> code_routes();
std::vector<Route> judging_routes();
std::vector<Route> history_routes();
std::vector<Route> adding_routes();
std::vector<Route> exam_routes();

/// The HTTP status and the `{"error": …}` for the exception that is being handled. If that points
/// into something that was typed, `place` has the line and the column.
std::pair<int, Json> current_failure(const Call& call);

/// The page shows a trace over its report, so this takes it out. It is null if there is none.
Json take_trace(Report& report, Locale locale);

}  // namespace puri::serve
