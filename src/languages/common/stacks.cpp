#include "languages/common/stacks.hpp"

namespace puri {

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

}  // namespace puri
