#include "languages/common/helpers.hpp"
#include "languages/common/stacks.hpp"
#include "languages/python/support.hpp"
#include "languages/python/texts.hpp"
#include "program/crash_text.hpp"

namespace puri::python {
namespace {

constexpr Term<CrashKind> crash_kinds[] = {
    {CrashKind::out_of_memory, "MemoryError"},
    {CrashKind::too_deep, "RecursionError"},
    {CrashKind::missing_file, "FileNotFoundError PermissionError"},
    {CrashKind::missing_name, "ModuleNotFoundError ImportError NameError"},
    {CrashKind::out_of_bounds, "IndexError"},
    {CrashKind::division_by_zero, "ZeroDivisionError"}};

bool names_own_exception(const std::string& line) {
  return names_exception(line) || is_one_of(up_to(line, ": "), "StopIteration _queue.Empty");
}

// Whether Python's last steps can do nothing that shows: no file to flush, no finaliser to run and
// no exit status to report. Those steps take a third of a short run.
bool ends_plainly(const syntax::Tokens& tokens) {
  constexpr std::string_view modules =
      "array bisect collections copy decimal fractions functools heapq itertools "
      "math operator queue random re string sys typing";
  constexpr std::string_view telling =
      "__del__ SystemExit finally with exec eval getattr __import__ __builtins__ "
      "modules reconfigure";
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    const bool takes_zero = come_at(tokens, i + 1, "( 0 )");
    const bool takes_nothing = come_at(tokens, i + 1, "( )");
    if (is_one_of(text, telling) || (text == "open" && !takes_zero) ||
        ((text == "exit" || text == "quit") && !takes_zero && !takes_nothing))
      return false;
    if (text != "import") continue;
    const bool is_from = i >= 2 && text_at(tokens, i - 2) == "from";
    if (!is_one_of(text_at(tokens, is_from ? i - 1 : i + 1), modules)) return false;
    for (std::size_t next = i + 2;
         !is_from && next < tokens.size() && tokens[next].line == tokens[i].line; ++next) {
      if (text_at(tokens, next) == "," && !is_one_of(text_at(tokens, next + 1), modules))
        return false;
    }
  }
  return true;
}

// Importing these takes longer than most cases do, and gives the same result every time. `random`
// seeds itself anew in each child.
std::string modules_to_load_ahead(const SourceFile& source, const syntax::Tokens& tokens) {
  // A file of the user's own could stand in for one of them.
  if (source.headers.size() > source.headers.count("puri_caller.py")) return "";
  std::string modules;
  for (const std::string& name :
       words_of("bisect collections copy decimal fractions functools heapq itertools json math "
                "operator random re string typing")) {
    const bool is_callers = source.own_bytes && is_one_of(name, "json typing");
    if (is_callers || has_sequence(tokens, "import " + name) ||
        has_sequence(tokens, "from " + name))
      modules += name + " ";
  }
  return modules;
}

Activity activity_of(const std::string& function) {
  if (function == "puri_input") return Activity::reading;
  return function == "puri_print" ? Activity::writing : Activity::computing;
}

}  // namespace

Profile read_profile(const std::string& data, const std::string& source) {
  std::vector<Stack> stacks(1);
  for (const std::string& line : split(data, '\n')) {
    if (!line.starts_with("  File ")) {
      stacks.emplace_back();
      continue;
    }
    stacks.back().push_back(
        {line.substr(line.rfind(' ') + 1), number_after(line, "/" + source + "\", line ")});
  }
  return profile_of(stacks, activity_of);
}

Crash read_crash(const std::string& errors, const std::string& source) {
  const Words lines = split(errors, '\n');
  const auto found = std::find_if(lines.rbegin(), lines.rend(), names_own_exception);
  const std::size_t frame = errors.rfind(source + "\", line ");
  if (found == lines.rend() || frame == std::string::npos) return {};
  return crash_of(crash_kinds, up_to(*found, ":"), *found,
                  number_after(errors.substr(frame), ", line "));
}

Inspector with_helpers(const Toolbox& toolbox, Launch launch, const std::string& folder,
                       const Stop& stop) {
  const CacheEntry entry = written_helpers(toolbox, helpers_in(folder), stop);
  launch.environment.push_back("PYTHONPATH=" + entry.folder.string());
  launch.readable.push_back(entry.folder);
  return {std::move(launch), {entry}};
}

bool serve(const Toolbox& toolbox, const Program& program, const Stop& stop, Shortcut& shortcut) {
  shortcut.server = written_helpers(toolbox, helpers_in("python/server"), stop);
  shortcut.launch.forks = Forks::by_server;
  shortcut.launch.environment.push_back("PYTHONPATH=" + shortcut.server.folder.string());
  const syntax::Tokens tokens = tokens_of(program.source.own_code(), grammar);
  shortcut.launch.environment.push_back("PURI_MODULES=" +
                                        modules_to_load_ahead(program.source, tokens));
  if (ends_plainly(tokens)) shortcut.launch.environment.emplace_back("PURI_ENDS_PLAINLY=1");
  return true;
}

std::optional<Inspector> with_small_stack(const InspectorRequest& request) {
  Launch launch = request.program.launch(request.limits);
  // A call takes up to about a kilobyte, and as much again in the traceback.
  launch.environment.push_back("PURI_MOST_DEPTH=" + std::to_string(launch.limits.memory_kb));
  launch.limits.memory_kb *= 2;
  return with_helpers(request.toolbox, launch, "python/inspectors", request.context.stop);
}

std::optional<Inspector> with_sampler(const InspectorRequest& request) {
  Launch launch = request.program.launch(request.limits);
  launch.environment.emplace_back("PURI_SAMPLES=1");
  Inspector inspector =
      with_helpers(request.toolbox, launch, "python/inspectors", request.context.stop);
  inspector.read = [source = request.program.source.language.source](const Outcome& outcome,
                                                                     const Stop& /*stop*/) {
    return Inspected{.profile = read_profile(outcome.data, source)};
  };
  return inspector;
}

Text suggest_runtime(std::string_view language) {
  return language == "python" ? msg::try_pypy() : Text();
}

Text advise_on_speed(Activity activity) {
  return activity == Activity::reading ? msg::read_quickly_in_python()
                                       : msg::write_quickly_in_python();
}

}  // namespace puri::python
