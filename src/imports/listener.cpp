#include "imports/listener.hpp"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <netinet/in.h>

#include <memory>

#include "base/unicode.hpp"
#include "imports/companion.hpp"
#include "imports/texts.hpp"

namespace puri {
namespace {

std::string header_of(evhttp_request* request, const char* name) {
  const char* value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
  return value == nullptr ? "" : fold(as_utf8(value));
}

// A page can post to any port. But its browser then names it as the origin, and sends JSON only if
// a request of another method has been granted first. A page whose own name leads here would show
// that name as the host.
bool may_be_from_a_page(evhttp_request* request) {
  const std::string origin = header_of(request, "Origin");
  const std::string host = header_of(request, "Host");
  const std::string type = header_of(request, "Content-Type");
  const std::string name = host.substr(0, host.find(':'));
  const bool is_extension = origin.starts_with("chrome-extension://") ||
                            origin.starts_with("moz-extension://") ||
                            origin.starts_with("safari-web-extension://");
  return (!origin.empty() && !is_extension) || (name != "localhost" && name != "127.0.0.1") ||
         trim(type.substr(0, type.find(';'))) != "application/json" ||
         evhttp_request_get_command(request) != EVHTTP_REQ_POST;
}

int status_after(evhttp_request* request, const Listener& listener) {
  constexpr int forbidden = 403;
  if (may_be_from_a_page(request)) {
    listener.on_refusal(msg::may_be_from_a_page());
    return forbidden;
  }
  try {
    evbuffer* body = evhttp_request_get_input_buffer(request);
    const std::size_t size = evbuffer_get_length(body);
    listener.on_post({reinterpret_cast<const char*>(evbuffer_pullup(body, -1)), size});
    return HTTP_OK;
  } catch (const UsageError& error) {
    listener.on_refusal(error.text);
    return HTTP_BADREQUEST;
  } catch (const Error& error) {
    listener.on_refusal(error.text);
  } catch (const std::exception& error) {  // nothing may be thrown through the C library
    listener.on_refusal(printable(error.what()));
  }
  return HTTP_INTERNAL;
}

}  // namespace

void listen_for_posts(int port, const Listener& listener, const Stop& stop) {
  constexpr int patience_seconds = 10;
  event_set_log_callback([](int /*severity*/, const char* /*message*/) {});
  const std::unique_ptr<event_base, decltype(&event_base_free)> events(event_base_new(),
                                                                       event_base_free);
  const std::unique_ptr<evhttp, decltype(&evhttp_free)> server(evhttp_new(events.get()),
                                                               evhttp_free);
  evhttp_set_max_body_size(server.get(), largest_message);
  evhttp_set_max_headers_size(server.get(), 16 << 10);
  evhttp_set_timeout(server.get(), patience_seconds);
  evhttp_set_allowed_methods(server.get(), EVHTTP_REQ_GET | EVHTTP_REQ_POST | EVHTTP_REQ_OPTIONS);
  const auto on_request = [](evhttp_request* request, void* given) {
    evhttp_send_reply(request, status_after(request, **static_cast<const Listener**>(given)),
                      nullptr, nullptr);
  };
  const Listener* given = &listener;
  evhttp_set_gencb(server.get(), on_request, static_cast<void*>(&given));

  evhttp_bound_socket* socket = evhttp_bind_socket_with_handle(server.get(), "127.0.0.1", port);
  if (socket == nullptr) throw UsageError(msg::cannot_listen(port));
  sockaddr_in address{};
  socklen_t size = sizeof address;
  getsockname(evhttp_bound_socket_get_fd(socket), reinterpret_cast<sockaddr*>(&address), &size);
  throw_if(stop);
  listener.on_open(ntohs(address.sin_port));
  const timeval turn{.tv_usec = 100'000};
  while (!stop()) {
    event_base_loopexit(events.get(), &turn);
    event_base_dispatch(events.get());
  }
}

}  // namespace puri
