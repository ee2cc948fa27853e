#pragma once

#include <string>
#include <vector>

#include "system/files.hpp"

// The packs that the user has added. packs.json is replaced whole, and a clone counts only once
// that file names it, so an interruption at any point leaves what was there.
namespace puri {

struct Pack {
  std::string name;
  fs::path folder;
  /// Empty for a folder of the user's, which puri only reads.
  std::string url;
};

/// A record that is damaged, or of a later format, is a SystemError.
std::vector<Pack> stored_packs();

/// `source` is a folder or a git URL. `name` may be empty.
Pack add_pack(const std::string& source, std::string name);
Pack update_pack(const std::string& name);
Pack remove_pack(const std::string& name);

}  // namespace puri
