#pragma once

#include <string_view>

// For a sandboxed copy of puri that runs someone else's code in its own process.

namespace puri {

/// How a launch names puri itself.
inline constexpr const char* own_program = "/proc/self/exe";

/// Null if the shared library cannot be loaded, or does not have it.
void* load_symbol(const char* library, const char* name);

/// From now on, what the process prints goes to its errors, and only `reply_and_exit` to its
/// output.
void reserve_output();
[[noreturn]] void reply_and_exit(std::string_view reply);

/// Both are called from signal handlers, on a stack of their own. A tick is of the processor's
/// time.
void watch_guest(void (*on_crash)(int), void (*on_tick)(int), int tick_ms);
void stop_ticking();

}  // namespace puri
