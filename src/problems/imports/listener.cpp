#include "problems/imports/listener.hpp"

#include <mutex>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problems/imports/imports.hpp"
#include "problems/imports/texts.hpp"
#include "system/http.hpp"

namespace puri {
namespace {

// A page can post to any port. But its browser then names it as the origin, and sends JSON only if
// a request of another method has been granted first. A page whose own name hints here would show
// that name as the host.
bool may_be_from_a_page(const http::Request& request) {
  const auto header = [&](const char* name) {
    return fold(as_utf8(request.header(name).value_or("")));
  };
  const std::string origin = header("origin");
  const std::string host = header("host");
  const std::string type = header("content-type");
  const bool is_extension = origin.starts_with("chrome-extension://") ||
                            origin.starts_with("moz-extension://") ||
                            origin.starts_with("safari-web-extension://");
  return (!origin.empty() && !is_extension) ||
         !is_one_of(host.substr(0, host.find(':')), "localhost 127.0.0.1") ||
         trim(type.substr(0, type.find(';'))) != "application/json" || request.method != "POST";
}

int status_after(const http::Request& request, const Listener& listener) {
  if (may_be_from_a_page(request)) {
    listener.on_refusal(msg::may_be_from_a_page());
    return 403;
  }
  try {
    listener.on_post(request.body);
    return 200;
  } catch (const UsageError& error) {
    listener.on_refusal(error.text);
    return 400;
  } catch (const Error& error) {
    listener.on_refusal(error.text);
  } catch (const std::exception& error) {
    listener.on_refusal(printable(error.what()));
  }
  return 500;
}

}  // namespace

void listen_for_posts(int port, const Listener& listener, const Stop& stop) {
  std::mutex one_at_a_time;
  const auto answer = [&](const http::Request& request) {
    const std::lock_guard lock(one_at_a_time);
    return http::Response{.status = status_after(request, listener)};
  };
  if (!http::serve(port, {largest_message, listener.on_open, answer}, stop))
    throw UsageError(msg::cannot_listen(port));
}

}  // namespace puri
