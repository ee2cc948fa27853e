#pragma once

#include <functional>

#include "trace/twin.hpp"

namespace puri {

/// The document of `trace --json`, in pieces. Each step has the whole of what it changed, so a long
/// trace of a large array is huge: past `most_bytes`, one last step stands for all the rest.
void write_trace_json(const trace::Trace& trace, Locale locale,
                      const std::function<void(std::string_view)>& write,
                      std::size_t most_bytes = 256 << 20);

/// The fields `trace` and `twin` of a judgement's document, without braces around them.
std::string tracing_fields(const trace::Tracing& tracing, Locale locale);

}  // namespace puri
