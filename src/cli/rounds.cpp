#include "cli/rounds.hpp"

#include "base/error.hpp"
#include "base/strings.hpp"
#include "cli/input.hpp"
#include "cli/texts.hpp"
#include "system/watch.hpp"

namespace puri {

Exit once_or_watching(const Arguments& arguments, Console& console, Desk& desk,
                      const std::function<std::vector<fs::path>()>& files,
                      const std::function<Exit(const Workshop&)>& round) {
  if (!arguments.has("watch")) return round(desk.workshop);
  bool first = true;
  watch(files, desk.workshop.stop, [&](const Stop& outdated) {
    const Terminal terminal = console.err();
    desk.progress.clear();
    if (!first && !arguments.has("json"))
      Console::print_aside("\n" + terminal.paint(Ink::dim, repeat("━", terminal.width)) + "\n");
    Workshop workshop = desk.workshop;
    workshop.stop = outdated;
    // Wrong usage ends the first round. Later, a file that has gone or is damaged may come back.
    const bool may_recover = !std::exchange(first, false);
    try {
      round(workshop);
    } catch (const RefusedFile& refusal) {
      report(console, refusal);
    } catch (const UsageError& error) {
      if (!may_recover) throw;
      console.error(error.text);
    }
    Console::print_aside("\n" + terminal.paint(Ink::dim, terminal.say(msg::watching())) + "\n");
  });
  return Exit::interrupted;
}

}  // namespace puri
