#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

namespace puri {

using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8, which a judged program may print, become U+FFFD.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Nothing if it is not JSON, or is nested so deeply that code which recurses on it could crash.
inline std::optional<Json> parse_json(std::string_view text) {
  constexpr int deepest = 32;
  struct TooDeep {};
  const auto follow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > deepest) throw TooDeep();
    return true;
  };
  try {
    return Json::parse(text, follow);
  } catch (const TooDeep&) {
    return std::nullopt;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace puri
