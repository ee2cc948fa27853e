#include "system/browser.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "system/commands.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

bool is_wsl() {
  return !environment("WSL_DISTRO_NAME").empty() ||
         contains(fold(try_read("/proc/sys/kernel/osrelease").value_or("")), "microsoft");
}

}  // namespace

bool open_in_browser(const fs::path& page) {
  const std::string path = fs::absolute(page);
  for (const std::string& browser : split(environment("BROWSER"), ':')) {
    if (!browser.empty() && start_detached({browser, path})) return true;
  }
  if (is_wsl()) {
    if (start_detached({"wslview", path})) return true;
    const auto [windows_path, translated] = run_trusted({"wslpath", "-w", path});
    if (translated && start_detached({"explorer.exe", std::string(trim(windows_path))}))
      return true;
  }
  return start_detached({"xdg-open", path});
}

}  // namespace puri
