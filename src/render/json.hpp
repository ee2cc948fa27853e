#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace puri {

using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8, which a judged program may print, become U+FFFD.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace puri
