#pragma once

#include "app/input.hpp"
#include "cli/command.hpp"
#include "cli/progress_line.hpp"

namespace puri {

/// Joins one command line to the app: its session, and a client that shows progress and notices on
/// stderr and takes Ctrl-C as a request to stop.
class Front {
 public:
  Front(const Arguments& arguments, Console& console);

  /// Runs one use. The progress line is gone when this returns or throws.
  template <class Result, class Request>
  Result call(Result (*use)(const Session&, const Request&, const Client&),
              const Request& request) {
    const ProgressLine::Clearing clearing{progress_};
    return use(session_, request, client_);
  }

  /// Runs `round` once, or with --watch again whenever one of `files()` is saved, until Ctrl-C.
  Exit once_or_watching(const std::function<std::vector<fs::path>()>& files,
                        const std::function<Exit()>& round);

  /// A file, or "-" for standard input. Before reading from a person, it calls `prompt`, or else
  /// says how to end the input.
  InputFile input(const std::string& file, const std::function<void()>& prompt = {});

  /// Has a problem prepared once this command is over, if a person is there to come back to it.
  /// `id` is what the choice came to.
  void prepare_later(const ProblemChoice& choice, const std::string& id) const;
  /// Ends what that began.
  void stop_preparing() const;

  [[nodiscard]] const Session& session() const { return session_; }
  void clear_progress() { progress_.clear(); }

 private:
  const Arguments& arguments_;
  Console& console_;
  Session session_;
  ProgressLine progress_;
  Client client_;
};

/// FILE:LINE:COLUMN, the message, and the line with a caret, on stderr.
void print_refusal(Console& console, const RefusedInput& refusal);

}  // namespace puri
