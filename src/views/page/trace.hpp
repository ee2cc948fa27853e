#pragma once

#include "trace/twin.hpp"
#include "views/page/html.hpp"

namespace puri {

/// What web/trace/viewer.js mounts on. `answer` is the right output, if the program missed it.
Html trace_html(const trace::Tracing& tracing, Locale locale,
                const std::optional<std::string>& answer = {});

}  // namespace puri
