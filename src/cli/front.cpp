#include "cli/front.hpp"

#include "app/idle_preparing.hpp"
#include "cli/texts.hpp"
#include "system/interrupt.hpp"
#include "system/parallel.hpp"
#include "system/standard_streams.hpp"
#include "system/watch.hpp"

namespace puri {
namespace {

constexpr std::size_t most_jobs = 256;

// Ctrl-C is caught only from the first time that some work asks about it. Until then it simply ends
// the process, as it must for an engine, which never asks.
bool is_interrupted() {
  static const Stop caught = catch_interrupts();
  return caught();
}

}  // namespace

Front::Front(const Arguments& arguments, Console& console)
    : arguments_(arguments),
      console_(console),
      session_({arguments.value("packs").value_or(""), arguments.value("include").value_or("")}),
      progress_(console),
      client_{{arguments.number("jobs", 1, most_jobs)
                   .value_or(std::min<std::size_t>(processor_count(), 16)),
               is_interrupted, [this](const Progress& progress) { progress_.show(progress); }},
              [this](const Notice& notice) { progress_.note(notice); }} {}

Exit Front::once_or_watching(const std::function<std::vector<fs::path>()>& files,
                             const std::function<Exit()>& round) {
  throw_if(is_interrupted);
  if (!arguments_.has("watch")) return round();
  bool first = true;
  watch(files, is_interrupted, [&](const Stop& outdated) {
    const Terminal terminal = console_.err();
    if (!first && !arguments_.has("json"))
      Console::print_aside("\n" + terminal.paint(Ink::dim, repeat("━", terminal.width)) + "\n");
    client_.context.stop = outdated;
    // Wrong usage ends the first round. Later, a file that has gone or is damaged may come back.
    const bool may_recover = !std::exchange(first, false);
    try {
      round();
    } catch (const RefusedInput& refusal) {
      print_refusal(console_, refusal);
    } catch (const UsageError& error) {
      if (!may_recover) throw;
      console_.error(error.text);
    }
    Console::print_aside("\n" + terminal.paint(Ink::dim, terminal.say(msg::watching())) + "\n");
  });
  return Exit::interrupted;
}

void Front::prepare_later(const ProblemChoice& choice, const std::string& id) const {
  // With these, it is another problem than the one that its name gives.
  if (!is_terminal(Stream::errors) || !choice.reference.empty() || choice.format || id.empty())
    return;
  std::error_code ignored;
  puri::prepare_later(session_, fs::is_directory(choice.name, ignored) ? choice.name : id);
}

void Front::stop_preparing() const { puri::stop_preparing(session_); }

InputFile Front::input(const std::string& file, const std::function<void()>& prompt) {
  InputFile input = input_at(file, client_);
  if (file != "-" || !is_terminal(Stream::input)) return input;
  input.open = [this, prompt, open = input.open](InputFile::Until until) {
    progress_.clear();
    if (prompt) {
      prompt();
    } else {
      console_.note(until == InputFile::Until::end ? msg::type_until_end() : msg::type_the_input());
    }
    return open(until);
  };
  return input;
}

void print_refusal(Console& console, const RefusedInput& refusal) {
  if (!refusal.location) return console.error(refusal.text, refusal.file);
  const std::string line = std::to_string(refusal.location->line);
  console.error(refusal.text,
                refusal.file + ":" + line + ":" + std::to_string(refusal.location->column));
  const auto& [before, rest] = refusal.location->excerpt;
  if (before.empty() && rest.empty()) return;
  Console::print_aside("  " + line + " | " + before + rest + "\n" +
                       pad_left(" | ", line.size() + 5) + pad_left("", display_width(before)) +
                       console.err().paint(Ink::bad, "^") + "\n");
}

}  // namespace puri
