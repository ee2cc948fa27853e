#include "system/environment.hpp"

#include <cstdlib>

namespace puri {
namespace {

std::optional<fs::path> xdg_folder(const char* variable, const char* under_home) {
  // The XDG specification says to ignore a relative path.
  if (const fs::path base = environment(variable); base.is_absolute()) return base / "puri";
  if (const fs::path home = environment("HOME"); home.is_absolute()) {
    return home / under_home / "puri";
  }
  return std::nullopt;
}

}  // namespace

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<fs::path> config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
std::optional<fs::path> cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }
std::optional<fs::path> data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

}  // namespace puri
