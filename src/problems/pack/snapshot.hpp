#pragma once

#include "problems/pack/files.hpp"

namespace puri {

/// What a problem's files were at one moment.
struct Snapshot {
  /// Changes when one of the files is written or removed, and is quick to work out.
  std::string state;
  /// A digest of the files' contents and the metadata. The number of cases is no part of it.
  std::string version;
};

Snapshot snapshot_of(const ProblemFiles& problem);
bool has_changed_since(const Snapshot& snapshot, const ProblemFiles& problem);

}  // namespace puri
