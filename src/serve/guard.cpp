#include "serve/guard.hpp"

#include <fmt/format.h>

#include <random>

#include "serve/texts.hpp"

namespace puri::serve {
namespace {

// It takes as long wherever the first difference is.
bool is_same_secret(std::string_view given, std::string_view right) {
  if (given.size() != right.size()) return false;
  unsigned difference = 0;
  for (std::size_t i = 0; i < given.size(); ++i)
    difference |= static_cast<unsigned>(given[i] ^ right[i]);
  return difference == 0;
}

// Another site's name can be made to lead here, but its page then sends that name as the host.
bool is_from_here(const http::Request& request, int port) {
  const std::string host(request.header("host").value_or(""));
  const std::string ending = port == 80 ? "" : ":" + std::to_string(port);
  const auto origin = request.header("origin");
  return (host == "127.0.0.1" + ending || host == "localhost" + ending) &&
         (!origin || *origin == "http://" + host);
}

std::optional<Refusal> refusal_of_body(const http::Request& request) {
  if (!request.header("content-length") || request.header("transfer-encoding") ||
      request.header("content-encoding"))
    return Refusal{411, msg::not_understood()};
  if (!request.header("content-type").value_or("").starts_with("application/json"))
    return Refusal{415, msg::not_understood()};
  return std::nullopt;
}

}  // namespace

std::string new_secret() {
  std::random_device random("/dev/urandom");
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

std::optional<Refusal> refusal_of(const http::Request& request, int port,
                                  const std::string& secret) {
  constexpr std::size_t longest_path = 100;
  if (!is_from_here(request, port)) return Refusal{403, msg::not_from_here()};
  const bool is_api = request.path.starts_with("/api/");
  if (is_api && !is_same_secret(request.header("authorization").value_or(""), "Bearer " + secret))
    return Refusal{401, msg::secret_needed()};
  if (request.path.size() > longest_path) return Refusal{404, msg::no_such_route()};
  if (request.method == "GET") return std::nullopt;
  if (request.method != "POST" || !is_api) return Refusal{405, msg::not_understood()};
  return refusal_of_body(request);
}

http::Response confined(http::Response response, const std::string& nonce) {
  response.headers = {
      {"Content-Security-Policy",
       "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-" + nonce +
           "'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
           "frame-ancestors 'none'"},
      {"X-Content-Type-Options", "nosniff"},
      {"Referrer-Policy", "same-origin"},
      {"Cross-Origin-Opener-Policy", "same-origin"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Cache-Control", "no-store"}};
  return response;
}

}  // namespace puri::serve
