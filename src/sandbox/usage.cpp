#include "sandbox/usage.hpp"

#include <unistd.h>

#include "base/strings.hpp"
#include "system/folders.hpp"

namespace puri {

Usage usage_of(pid_t process) {
  const fs::path folder = "/proc/" + std::to_string(process);
  const std::string stat = try_read(folder / "stat").value_or("");
  // The fields after the name, which may hold spaces. proc(5) numbers the first of them 3.
  const auto fields = words_of(stat.substr(stat.rfind(')') + 1));
  if (fields.size() < 22) return {};
  const auto field = [&](std::size_t number) { return std::stoll(fields[number - 3]); };
  Usage usage{.cpu_ms = (field(14) + field(15)) * 1000 / sysconf(_SC_CLK_TCK),
              .memory_kb = field(24) * sysconf(_SC_PAGESIZE) / 1024,
              .threads = field(20)};
  for (const fs::path& thread : entries_of(folder / "task")) {
    const auto times = words_of(try_read(thread / "schedstat").value_or(""));
    // Threads may take turns, as a program and its collector do, so their waits add up.
    if (times.size() > 1) usage.queued_ms += std::stoll(times[1]) / 1'000'000;
  }
  return usage;
}

}  // namespace puri
