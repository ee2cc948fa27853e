#include "sandbox/landlock.hpp"

#include <fcntl.h>
#include <glob.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <system_error>

#include "system/environment.hpp"

namespace puri {
namespace {

// Debian 12's headers stop at version 2, so the later parts are spelled out here.
struct RulesetAttributes {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};
constexpr std::uint64_t truncate_right = 1U << 14U;
constexpr std::uint64_t tcp_bind_and_connect = 3;
constexpr std::uint64_t abstract_sockets_and_signals = 3;

constexpr std::uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t file_rights = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

// Not all of /usr or /etc: users keep work in /usr/src, and root could read /etc/shadow.
constexpr const char* system_paths =
    "{/{,usr/,usr/local/}{bin,sbin,lib,lib32,lib64,libexec,include,share},/usr/*-linux-gnu,"
    "/etc/{ld.so.*,alternatives,localtime,timezone,nsswitch.conf,passwd,group,java*,python*,pypy*,"
    "ssl/openssl.cnf},/proc,/sys/{devices/system/cpu,fs/cgroup,kernel/mm},/dev/"
    "{zero,random,urandom}}";

RulesetAttributes handled_by(int version) {
  const unsigned file_bits = version >= 3 ? 15 : version == 2 ? 14 : 13;
  return {(std::uint64_t{1} << file_bits) - 1, version >= 4 ? tcp_bind_and_connect : 0,
          version >= 6 ? abstract_sockets_and_signals : 0};
}

void allow(const Descriptor& rules, const char* path, std::uint64_t rights) {
  const Descriptor target(open(path, O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!target || fstat(target.get(), &status) != 0) return;
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & file_rights,
                                        target.get()};
  syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

}  // namespace

int landlock_version() {
  const long kernel =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  const std::string cap = environment("PURI_LANDLOCK_VERSION");
  const long version =
      cap.empty() ? kernel : std::min(kernel, std::strtol(cap.c_str(), nullptr, 10));
  return static_cast<int>(std::max(version, 0L));
}

Descriptor landlock_rules(const std::vector<std::string>& readable,
                          const std::vector<std::string>& writable) {
  const int version = landlock_version();
  if (version == 0) return Descriptor();
  const RulesetAttributes handled = handled_by(version);
  Descriptor rules(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!rules) throw std::system_error(errno, std::generic_category());

  glob_t found{};
  glob(system_paths, GLOB_BRACE | GLOB_NOSORT, nullptr, &found);
  for (std::size_t i = 0; i < found.gl_pathc; ++i) allow(rules, found.gl_pathv[i], read_rights);
  globfree(&found);
  for (const std::string& path : readable) allow(rules, path.c_str(), read_rights);
  allow(rules, "/dev/null", handled.files & file_rights);
  for (const std::string& path : writable)
    allow(rules, path.c_str(),
          handled.files & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  return rules;
}

bool enter_landlock(const Descriptor& rules) {
  return !rules || syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

}  // namespace puri
