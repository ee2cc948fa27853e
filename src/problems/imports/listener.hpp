#pragma once

#include "base/run_context.hpp"
#include "base/text.hpp"

namespace puri {

struct Listener {
  /// Hears the port once it is open.
  std::function<void(int port)> on_open;
  /// Takes the body of a request, and may throw to refuse it.
  std::function<void(std::string_view body)> on_post;
  /// Hears why a request was refused.
  std::function<void(const Text&)> on_refusal;
};

/// Takes JSON that a browser's extension or a local tool posts to the loopback address, until it is
/// stopped. What a web page could send is refused. Port 0 is any that is free. Throws UsageError if
/// the port cannot be opened.
void listen_for_posts(int port, const Listener& listener, const Stop& stop);

}  // namespace puri
