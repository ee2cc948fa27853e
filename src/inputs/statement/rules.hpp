#pragma once

#include <functional>

#include "inputs/statement/introductions.hpp"
#include "inputs/statement/sections.hpp"
#include "inputs/statement/writing.hpp"

namespace puri::statements {

struct Rules {
  Facts facts;
  /// The sentences that say more than those.
  Words unread;
};

/// Whether a format with these facts can be written, and all the samples have it.
using Fits = std::function<bool(const Facts&)>;

/// A sentence that the samples contradict has been misread, and so gives no facts.
Rules read_rules(const Outline& outline, Introductions introductions, const Sections& sections,
                 const Fits& fits);

}  // namespace puri::statements
