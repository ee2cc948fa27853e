#include "program/toolchain.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "program/language_support.hpp"
#include "program/texts.hpp"
#include "system/commands.hpp"
#include "system/environment.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

bool is_shim(const fs::path& program, const fs::path& real) {
  std::array<char, 2> start{};
  open_source(real).read(start);
  std::error_code ignored;
  return start == std::array{'#', '!'} ||
         fs::equivalent(real, program.parent_path() / "rustup", ignored) ||
         real.filename() == "mise" || real.filename() == "volta-shim" || real.filename() == "snap";
}

std::optional<fs::path> real_program(const fs::path& program, const Language& language) {
  std::error_code error;
  fs::path real = fs::canonical(program, error);
  if (error || real.filename() == "ccache") return std::nullopt;
  const Locator locator = locator_of(program.filename().native());
  const std::string_view marker = locator.marker;
  Words command = locator.tool.empty() ? language.locate : words_of(locator.arguments);
  if (command.empty() || !is_shim(program, real)) return real;

  command.insert(command.begin(), program);
  const auto [output, succeeded] = run_trusted(command);
  const std::size_t at = output.find(marker);
  if (!succeeded || trim(output).empty()) return std::nullopt;
  if (at == std::string::npos) return real;  // a script that is the tool itself
  const Words lines = split(trim(output.substr(at + marker.size())), '\n');
  real = lines.empty() ? "" : marker.empty() ? lines.back() : lines.front();
  // A wrapper that calls the tool by its bare name finds it further along the PATH, as puri will.
  if (!real.is_absolute()) return std::nullopt;
  real = fs::canonical(fs::is_directory(real, error) ? real / "bin" / program.filename() : real,
                       error);
  return error ? std::nullopt : std::optional(real);
}

// A tool in PREFIX/bin reads PREFIX, unless that is a place where the user keeps other things.
Words folders_of(const fs::path& real) {
  const fs::path bin = real.parent_path();
  const fs::path prefix = bin.filename() == "bin" ? bin.parent_path() : bin;
  std::error_code ignored;
  const fs::path home = fs::weakly_canonical(environment("HOME"), ignored);
  const bool shared = bin.filename() != "bin" || prefix == "/usr" || prefix == "/usr/local" ||
                      prefix == home / ".local" || is_within(home, prefix);
  if (!shared) return {prefix};
  return {real, prefix / "lib", prefix / "libexec", prefix / "include"};
}

std::optional<Tool> look_up(const std::string& name, const Language& language) {
  for (const fs::path& program : find_programs(name)) {
    const auto real = real_program(program, language);
    if (!real) continue;
    const auto changed = fs::last_write_time(*real).time_since_epoch().count();
    // clang++ is a link to clang, and goes by the name that it was called with.
    return Tool{contains(name, "++") && !contains(real->string(), "++") ? program : *real,
                folders_of(*real),
                real->string() + " " + std::to_string(fs::file_size(*real)) + " " +
                    std::to_string(changed)};
  }
  return std::nullopt;
}

}  // namespace

Locator locator_of(std::string_view tool) {
  for (const LanguageSupport* support : language_supports()) {
    for (const Locator& locator : support->building.locators) {
      if (locator.tool == tool) return locator;
    }
  }
  return {};
}

std::optional<Tool> find_tool(const std::string& name, const Language& language) {
  static std::mutex mutex;
  static std::map<std::string, std::optional<Tool>> found;
  const std::lock_guard lock(mutex);
  if (!found.contains(name)) found[name] = look_up(name, language);
  return found[name];
}

Words tools_of(const Language& language) {
  Words names;
  for (const Words& command : {language.compile, language.run}) {
    if (command.empty() || command.front().starts_with("{build}")) continue;
    if (std::ranges::count(names, command.front()) == 0) names.push_back(command.front());
  }
  return names;
}

bool has_tools(const Language& language) {
  return std::ranges::all_of(tools_of(language), [&](const std::string& name) {
    return find_tool(name, language).has_value();
  });
}

void require_tools(const Language& language) {
  for (const std::string& name : tools_of(language)) {
    if (find_tool(name, language)) continue;
    const Text advice = language.install.empty() ? Text() : msg::install_with(language.install);
    throw SystemError(join({msg::tool_missing(language.label, name), advice}, " "));
  }
}

}  // namespace puri
