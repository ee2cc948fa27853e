#pragma once

#include "app/add.hpp"

// The uses that add many problems at once, from what other tools keep or send.
namespace puri {

struct HubRequest {
  fs::path folder;
  bool replace = false;
};

struct HubResult {
  Words added;
  std::size_t unchanged = 0;
  /// Of those that were added, how many have a format, and how many of those have open points.
  std::size_t with_format = 0;
  std::size_t with_open_points = 0;
  /// The old folders of problems that were replaced.
  std::vector<fs::path> kept;
  /// Folders, each with its reason.
  std::vector<std::pair<fs::path, Text>> skipped;
};

/// Adds each problem of a BaekjoonHub repository. What a problem has already stays.
HubResult add_hub(const Session&, const HubRequest&, const Client&);

struct ListenRequest {
  int port = 0;
  bool replace = false;
  std::function<void(int port)> on_open;
  std::function<void(const Added&)> on_added;
};

/// Adds what the Competitive Companion extension sends, until it is stopped.
void add_by_listening(const Session&, const ListenRequest&, const Client&);

}  // namespace puri
