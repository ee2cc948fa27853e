#pragma once

#include "app/session.hpp"
#include "store/packs.hpp"

// The uses that manage packs.
namespace puri {

struct PackRequest {
  /// A folder or a git URL, for `add_pack` and `new_problem`.
  std::string source;
  /// For `add_pack` it may be empty, and the source's own name is taken.
  std::string name;
};

struct ListedPack {
  Pack pack;
  bool is_gone;
};

std::vector<ListedPack> list_packs();
Pack add_pack(const Session&, const PackRequest&, const Client&);
Pack update_pack(const Session&, const PackRequest&, const Client&);
Pack remove_pack(const Session&, const PackRequest&, const Client&);
/// Writes a small working problem into a folder that is new or empty, and returns the folder.
fs::path new_problem(const Session&, const PackRequest&, const Client&);

}  // namespace puri
