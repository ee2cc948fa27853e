#pragma once

#include "problems/lesson/explanation.hpp"
#include "views/page/html.hpp"

namespace puri {

Html walkthrough_html(const doc::Walkthrough& walkthrough, Locale locale);

/// The write-up and the model solutions, with no input to explain.
Html lesson_html(const doc::Lesson& content, const std::vector<doc::Listing>& listings,
                 Locale locale);

}  // namespace puri
