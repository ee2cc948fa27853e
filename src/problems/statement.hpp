#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"

namespace puri::doc {

struct Sample {
  std::string input;
  std::string output;
};

/// Rows of a label and its value.
using Facts = std::vector<std::vector<Text>>;

struct Section {
  Text title;
  Text body;
  Facts facts;
};

/// A problem as a reader sees it. Its texts may come from a user's files.
struct Statement {
  Facts facts;
  std::vector<Section> sections;
  std::vector<Sample> samples;
};

}  // namespace puri::doc
