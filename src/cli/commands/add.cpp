#include "app/add.hpp"

#include "app/import.hpp"
#include "base/unicode.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/texts.hpp"
#include "inputs/statement/statement.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

// One of the ports that the extension posts to.
constexpr std::uint64_t companion_port = 10043;

constexpr std::array tool_options{"generator", "validator", "checker"};
constexpr std::array part_options{"reference", "statement",  "format",       "confirm-format",
                                  "generator", "validator",  "checker",      "samples",
                                  "title",     "time-limit", "memory-limit", "tolerance"};

std::string advice_text(const Text& advice, const std::string& command, const Terminal& terminal) {
  return terminal.paragraph(advice, "  - ") + "      " +
         terminal.paint(Ink::accent, printable(command)) + "\n";
}

// The user should see a format that puri wrote, since every case will come from it.
std::string reading_text(const Added& added, const Terminal& terminal) {
  if (!is_marked_as_read(added.files.format)) return "";
  std::string text = terminal.heading(msg::format_was_read());
  for (const std::string& line : split(confirmed(added.files.format), '\n'))
    text += "  " + printable(line) + "\n";
  if (added.open_points.empty()) return text;
  return text + "\n" + terminal.paragraph(added.open_points, "  ");
}

std::string added_text(const Added& added, const Terminal& terminal) {
  const ProblemFiles& files = added.files;
  const std::string id = shell_word(files.id);
  const Text parts = join({files.references.empty() ? "" : msg::has_reference(),
                           files.format.empty() ? "" : msg::has_format(),
                           files.generators.empty() ? "" : msg::has_generator(),
                           files.validator.empty() ? "" : msg::has_validator(),
                           files.checker.empty() ? "" : msg::has_checker(),
                           files.fixed.empty() ? "" : msg::has_samples(files.fixed.size())},
                          ", ");
  const Text name = join({shown(files.id), files.title}, " ");
  std::string text =
      terminal.paint(Ink::good, "✓ " + terminal.say(added.is_new ? msg::problem_added(name)
                                                                 : msg::problem_amended(name))) +
      "\n" + (parts.empty() ? "" : terminal.paragraph(msg::it_has(parts), "  ")) + "  " +
      shown(files.folder) + "\n" +
      (added.kept.empty() ? "" : kept_text(files.id, added.kept, terminal)) +
      reading_text(added, terminal) + terminal.heading(msg::what_next());
  if (info_of(files).can_be_judged)
    text += advice_text(msg::to_judge(), "puri judge " + id + " SOURCE", terminal);
  if (files.references.empty())
    text += advice_text(msg::to_add_reference(), "puri add " + id + " --reference FILE", terminal);
  if (!added.open_points.empty() && files.validator.empty())
    text += advice_text(msg::to_confirm_format(), "puri add " + id + " --confirm-format", terminal);
  if (files.format.empty() && files.generators.empty()) {
    text += advice_text(added.proposal ? msg::to_use_proposal() : msg::to_add_format(),
                        "puri add " + id + " --format " +
                            shell_word(added.proposal.value_or("N 1..100; A[N] 1..10^9")),
                        terminal);
  }
  return text;
}

Exit add_one(const Arguments& arguments, Console& console, Front& front) {
  AddRequest request{.id = arguments.operands[0],
                     .reference = arguments.value("reference").value_or(""),
                     .samples = arguments.value("samples").value_or(""),
                     .format = format_option(arguments),
                     .given = {.title = printable(compose(arguments.value("title").value_or(""))),
                               .time_ms = time_limit_option(arguments),
                               .memory_mb = arguments.number("memory-limit", 1, 4096),
                               .tolerance = tolerance_option(arguments),
                               .confirms_format = arguments.has("confirm-format")},
                     .replace = arguments.has("replace")};
  for (const char* tool : tool_options) {
    if (const auto file = arguments.value(tool)) request.tools[tool] = *file;
  }
  if (const auto file = arguments.value("statement"))
    request.statement = front.call(statement_at, fs::path(*file));
  Console::print(added_text(front.call(add_problem, request), console.out()));
  return Exit::ok;
}

// A problem of the course or of a pack takes a statement, and stays what it is.
bool only_gives_statement(const Arguments& arguments, const Front& front) {
  const std::string& id = arguments.operands[0];
  const auto is_given = [&](const char* option) { return arguments.has(option); };
  return arguments.has("statement") && std::ranges::count_if(part_options, is_given) == 1 &&
         !arguments.has("replace") && !own_problem(id) && front.session().catalogue().info(id);
}

Exit give_statement(const Arguments& arguments, Console& console, Front& front) {
  const std::string& id = arguments.operands[0];
  const std::string text = front.call(statement_at, fs::path(*arguments.value("statement")));
  const fs::path file = front.call(paste_statement, {{id}, text});
  const Terminal terminal = console.out();
  Console::print(terminal.paint(Ink::good, "✓ " + terminal.say(msg::statement_kept(shown(id)))) +
                 "\n  " + shown(file) + "\n");
  return Exit::ok;
}

Exit add_repository(const Arguments& arguments, Console& console, Front& front) {
  constexpr std::size_t most_named = 5;
  const HubResult result = front.call(add_hub, {arguments.operands[0], arguments.has("replace")});
  const Terminal terminal = console.out();
  std::string text = terminal.paragraph(msg::hub_added(result.added.size(), result.unchanged));
  std::vector<Text> ids(result.added.begin(),
                        result.added.begin() +
                            static_cast<std::ptrdiff_t>(std::min(most_named, result.added.size())));
  if (result.added.size() > most_named) ids.emplace_back("…");
  if (!ids.empty()) text += terminal.paragraph(join(ids, ", "), "  ");
  if (result.with_format > 0)
    text += terminal.paragraph(msg::hub_formats(result.with_format, result.with_open_points));
  if (!result.kept.empty())
    text += terminal.paragraph(msg::hub_kept(result.kept.size())) + "  " +
            shown(result.kept.front().parent_path().parent_path()) + "\n";
  std::vector<Skipped> skipped;
  for (const auto& [folder, reason] : result.skipped) skipped.push_back({folder, reason});
  Console::print(text + skipped_text(skipped, terminal) + "\n" +
                 terminal.paragraph(msg::after_hub()));
  return result.added.empty() && result.unchanged == 0 ? Exit::usage : Exit::ok;
}

Exit add_from_browser(const Arguments& arguments, Console& console, Front& front) {
  if (!arguments.operands.empty()) throw UsageError(msg::listen_takes_no_id());
  for (const char* option : part_options) arguments.forbid_both("listen", option);
  front.call(
      add_by_listening,
      {static_cast<int>(arguments.number("port", 0, 65535).value_or(companion_port)),
       arguments.has("replace"),
       [&](int port) {
         Console::print("http://127.0.0.1:" + std::to_string(port) + "/\n");
         console.note(msg::listening());
       },
       [&](const Added& added) { Console::print("\n" + added_text(added, console.out())); }});
  return Exit::interrupted;
}

Exit run_add(const Arguments& arguments, Console& console) {
  Front front(arguments, console);
  if (arguments.has("listen")) return add_from_browser(arguments, console, front);
  if (arguments.has("port")) throw UsageError(msg::missing_option("listen"));
  if (arguments.operands.empty())
    throw UsageError(msg::missing_operand("ID") + "\n" + msg::see_help("puri add"));
  std::error_code ignored;
  const bool has_part =
      std::ranges::any_of(part_options, [&](const char* option) { return arguments.has(option); });
  if (!has_part && fs::is_directory(arguments.operands[0], ignored))
    return add_repository(arguments, console, front);
  if (only_gives_statement(arguments, front)) return give_statement(arguments, console, front);
  return add_one(arguments, console, front);
}

}  // namespace

Command add_command() {
  return {
      .operands = {"[ID|FOLDER]"},
      .summary = msg::add_summary(),
      .details = msg::add_details(),
      .options = {{"reference", "FILE", msg::add_reference_help()},
                  {"statement", "FILE", msg::statement_help()},
                  {"format", "TEXT|@FILE", msg::format_help()},
                  {"confirm-format", "", msg::confirm_format_help()},
                  {"generator", "G", msg::generator_help()},
                  {"validator", "V", msg::validator_help()},
                  {"checker", "C", msg::checker_help()},
                  {"samples", "DIR", msg::samples_help()},
                  {"title", "TEXT", msg::title_help()},
                  {"time-limit", "SECONDS", msg::time_limit_help()},
                  {"memory-limit", "MB", msg::memory_limit_help()},
                  {"tolerance", "EPS", msg::tolerance_help()},
                  {"replace", "", msg::replace_help()},
                  {"listen", "", msg::listen_help()},
                  {"port", "N", msg::port_help()}},
      .examples = {{"puri add gifts --statement page.txt --reference friend.py",
                    msg::add_example_statement()},
                   {"puri add sums --format 'N 1..10^5; A[N] 1..10^9'", msg::add_example_format()},
                   {"puri add --listen", msg::add_example_listen()}},
      .run = run_add};
}

}  // namespace puri
