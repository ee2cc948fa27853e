#include "base/json.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "serve/guard.hpp"

namespace puri::fuzz {

// The bytes are a request as HTTP spells it, but with plain line feeds.
void screen_request(std::string_view bytes) {
  const auto take = [&](std::string_view end) {
    const std::string_view part = bytes.substr(0, bytes.find(end));
    bytes.remove_prefix(std::min(part.size() + end.size(), bytes.size()));
    return part;
  };
  const std::string_view method = take(" ");
  const std::string_view path = take("\n");
  http::Headers headers;
  while (!bytes.empty() && !bytes.starts_with('\n')) {
    const std::string name = fold(as_utf8(take(": ")));
    headers.emplace_back(name, take("\n"));
  }
  const http::Request request{std::string(method), std::string(path), headers, std::string(bytes)};
  if (serve::refusal_of(request, 14891, "s3cret")) return;

  const auto has = [&](std::string_view value) {
    return std::ranges::count(headers, value, &http::Headers::value_type::second) > 0;
  };
  require(has("127.0.0.1:14891") || has("localhost:14891"), "only the own host is let in");
  require(!path.starts_with("/api/") || has("Bearer s3cret"), "a route needs the secret");
  require(method == "GET" || (method == "POST" && path.starts_with("/api/")),
          "only a route takes a body");
  if (const auto body = parse_json(request.body))
    require(parse_json(dump(*body)).has_value(), "a body can be written and read again");
}

}  // namespace puri::fuzz
