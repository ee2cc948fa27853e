#pragma once

#include "base/text.hpp"
#include "system/http.hpp"

// The workbench runs code, so only its own page may talk to it.
namespace puri::serve {

inline constexpr std::size_t largest_request = 8 << 20;

/// 128 random bits, in hexadecimal.
std::string new_secret();

struct Refusal {
  int status;
  Text reason;
};

/// Why a request must not be answered, if it must not.
std::optional<Refusal> refusal_of(const http::Request& request, int port,
                                  const std::string& secret);

/// The response with the headers that confine a page. Only styles with `nonce` may be inline.
http::Response confined(http::Response response, const std::string& nonce);

}  // namespace puri::serve
