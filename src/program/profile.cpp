#include "program/profile.hpp"

#include <algorithm>
#include <map>

#include "base/strings.hpp"

namespace puri {
namespace {

struct Frame {
  std::string function;
  /// 0 if it is not in the user's source.
  std::size_t line = 0;
};

// From the innermost frame.
using Stack = std::vector<Frame>;
using Classify = Activity (*)(const std::string& function);

Activity python_activity(const std::string& function) {
  if (function == "puri_input") return Activity::reading;
  return function == "puri_print" ? Activity::writing : Activity::computing;
}

Activity java_activity(const std::string& method) {
  if (method.starts_with("java.util.Scanner.")) return Activity::reading;
  const bool writes = method.starts_with("java.io.PrintStream.") ||
                      method.starts_with("java.io.PrintWriter.") ||
                      method == "java.io.BufferedWriter.flush";
  return writes ? Activity::writing : Activity::computing;
}

Activity native_activity(const std::string& function) {
  // glibc has several names for each, such as _IO_puts and __isoc99_scanf.
  const std::string name = function.substr(function.rfind('_') + 1);
  const bool is_library = function.starts_with("std::");
  if (name == "scanf" || (is_library && contains(function, "istream"))) return Activity::reading;
  const bool writes = name == "printf" || name == "puts" || name == "fflush" ||
                      (is_library && contains(function, "ostream"));
  return writes ? Activity::writing : Activity::computing;
}

Profile profile_of(const std::vector<Stack>& stacks, Classify classify) {
  Profile profile;
  for (const Stack& stack : stacks) {
    // The outermost call decides: reading `cin` also flushes `cout`.
    Activity activity = Activity::computing;
    for (const Frame& frame : stack) {
      if (frame.line > 0) {
        profile.push_back({frame.line, activity});
        break;
      }
      if (const Activity its = classify(frame.function); its != Activity::computing) activity = its;
    }
  }
  return profile;
}

// Each address is followed by a function and a place, and by more of them if it was inlined.
std::map<std::string, Stack> frames_by_address(const std::string& places,
                                               const std::string& source) {
  std::map<std::string, Stack> frames;
  const Words lines = split(places, '\n');
  std::string address;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].starts_with("0x")) {
      address = lines[i].substr(2);
    } else {
      frames[address].push_back({lines[i], number_after(lines[i + 1], "/" + source + ":")});
      ++i;
    }
  }
  return frames;
}

}  // namespace

Profile read_python_profile(const std::string& data, const std::string& source) {
  std::vector<Stack> stacks(1);
  for (const std::string& line : split(data, '\n')) {
    if (!line.starts_with("  File ")) {
      stacks.emplace_back();
      continue;
    }
    stacks.back().push_back(
        {line.substr(line.rfind(' ') + 1), number_after(line, "/" + source + "\", line ")});
  }
  return profile_of(stacks, python_activity);
}

Profile read_java_profile(const std::string& data, const std::string& source) {
  std::vector<Stack> stacks(1);
  for (const std::string& line : split(data, '\n')) {
    if (line.empty()) {
      stacks.emplace_back();
      continue;
    }
    stacks.back().push_back(
        {line.substr(0, line.find(' ')), number_after(line, " " + source + ":")});
  }
  return profile_of(stacks, java_activity);
}

Profile read_native_profile(const std::string& data, const std::string& places,
                            const std::string& source) {
  std::map<std::string, Stack> frames = frames_by_address(places, source);
  std::vector<Stack> stacks;
  for (const std::string& line : split(data, '\n')) {
    Stack& stack = stacks.emplace_back();
    for (const std::string& address : words_of(line))
      std::ranges::copy(frames[address], std::back_inserter(stack));
  }
  return profile_of(stacks, native_activity);
}

}  // namespace puri
