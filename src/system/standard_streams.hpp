#pragma once

#include <optional>
#include <string_view>

// This process's own three streams.

namespace puri {

enum class Stream { input, output, errors };

bool is_terminal(Stream stream);
/// In columns. Nothing if it is no terminal, or does not say.
std::optional<std::size_t> width_of(Stream stream);
/// Returns 0, or the errno value.
int write_to(Stream stream, std::string_view bytes);

/// Has a closed pipe or a full disk give an error in place of a signal, keeps a closed stream's
/// number from the next file that is opened, and lets the status of a child be read. Signals belong
/// to the whole process, so only a front may call this.
void guard_process();

}  // namespace puri
