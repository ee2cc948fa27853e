#pragma once

#include "base/text.hpp"

// A message is written once, for the terminal and the page. Two habits mark what only the terminal
// shows.
namespace puri {

/// Without the sentences that start with "In a terminal" or "터미널에서는". They alone name
/// options.
Text without_terminal_advice(const Text& message);

/// Also without what stands in ‹ ›, which is for whoever keeps the problem: the name of one of its
/// files, a format's condition, or a tool's own words.
Text page_words(const Text& message);

}  // namespace puri
