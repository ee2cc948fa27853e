#pragma once

#include <string>
#include <vector>

#include "doc/explanation.hpp"
#include "render/html.hpp"

namespace puri {

/// All that a page says about one input.
struct Walkthrough {
  std::string input;
  doc::Explanation explanation;
  doc::Lesson lesson;
  std::vector<doc::Listing> listings;
};

Html walkthrough_html(const Walkthrough& walkthrough, Locale locale);

}  // namespace puri
