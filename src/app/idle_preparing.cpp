#include "app/idle_preparing.hpp"

#include "app/prepare.hpp"
#include "base/error.hpp"
#include "system/commands.hpp"

namespace puri {
namespace {

// It names the problem to prepare. Whoever works on that holds the lock of its folder.
fs::path wanted_file(const Session& session) {
  return session.toolbox().cache().root() / "idle" / "wanted";
}

bool want(const Session& session, const std::string& problem) try {
  if (!works_ahead() || !session.toolbox().cache().lasting()) return false;
  if (try_read(wanted_file(session)) != problem) write_file(wanted_file(session), problem);
  return true;
} catch (const Error&) {  // nobody asked for this, so it must not fail a command
  return false;
}

}  // namespace

void prepare_later(const Session& session, const std::string& problem) {
  if (!want(session, problem)) return;
  Words command{path_of_puri(), "prepare", "--idle"};
  const auto& [packs, include] = session.places();
  if (!packs.empty()) command.insert(command.end(), {"--packs", packs});
  if (!include.empty()) command.insert(command.end(), {"--include", include});
  command.insert(command.end(), {"--", problem});
  start_detached(std::move(command));
}

void stop_preparing(const Session& session) {
  if (try_read(wanted_file(session))) want(session, "");
}

void prepare_idly(const Session& session, const ProblemChoice& choice, const Client& client) {
  take_lowest_priority();
  const fs::path wanted = wanted_file(session);
  const Stop stop = [&] { return client.context.stop() || try_read(wanted) != choice.name; };
  const Descriptor turn = lock_folder(wanted.parent_path(), stop);
  // A desktop's scheduler may go by sessions and not by priority, so half the processors stay free.
  prepare_once(session, choice, {std::max<std::size_t>(client.context.jobs / 2, 1), stop});
}

}  // namespace puri
