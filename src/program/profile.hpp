#pragma once

#include <cstddef>
#include <string>
#include <vector>

// Reading the samples of a program's stack that the files in inspectors/ send.
namespace puri {

/// Reading and writing count only within the library's calls that have a quicker alternative.
enum class Activity { computing, reading, writing };

/// What a program was doing at one moment.
struct Sample {
  /// The innermost line of the user's source.
  std::size_t line = 0;
  Activity activity = Activity::computing;
};

/// At even intervals, in order. Moments outside the user's source are left out.
using Profile = std::vector<Sample>;

/// `source` is the name of puri's copy.
Profile read_python_profile(const std::string& data, const std::string& source);
Profile read_java_profile(const std::string& data, const std::string& source);
/// `places` is what `addr2line -a -f -i -C` says of the addresses in `data`.
Profile read_native_profile(const std::string& data, const std::string& places,
                            const std::string& source);

}  // namespace puri
