#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/process.hpp"

namespace puri {

using SyscallFilter = std::vector<sock_filter>;

bool has_seccomp();

/// Refuses what Landlock cannot: sockets, changes to files' metadata, and acting on other
/// processes. Empty if the kernel has no seccomp.
SyscallFilter syscall_filter(Forks forks);

/// What a fork server's child adds to that: forking or signalling kills it.
SyscallFilter served_filter();

/// Puts this process under the filter, which learns the process's id here. False on failure.
bool enter_filter(SyscallFilter& filter);

}  // namespace puri
