#include "serve/workbench.hpp"

#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "serve/guard.hpp"
#include "serve/job.hpp"
#include "serve/texts.hpp"

namespace puri::serve {

EmbeddedFiles page_files();
EmbeddedFiles bundle_files();

namespace {

http::Response refusing(int status, const Text& reason, Locale locale) {
  return {.status = status, .body = dump({{"error", reason.in(locale)}})};
}

const Route* route_at(std::string_view path) {
  static const std::vector<Route> all = [] {
    std::vector<Route> routes;
    for (const auto group :
         {problem_routes, code_routes, judging_routes, history_routes, adding_routes, exam_routes})
      std::ranges::copy(group(), std::back_inserter(routes));
    return routes;
  }();
  const auto found = std::ranges::find_if(
      all, [&](const Route& route) { return path == "/api/" + std::string(route.name); });
  return found == all.end() ? nullptr : &*found;
}

// None of these has any data, so they need no secret.
std::optional<http::Response> page_part(std::string_view path, const std::string& nonce) {
  if (path == "/") {
    return http::Response{
        .type = "text/html; charset=utf-8",
        .body = replace_all(*find_file(page_files(), "index.html"), "NONCE", nonce)};
  }
  const auto bundle = find_file(bundle_files(), path.substr(path.starts_with('/') ? 1 : 0));
  if (!bundle) return std::nullopt;
  const std::string kind = path.ends_with(".css") ? "css" : "javascript";
  return http::Response{.type = "text/" + kind + "; charset=utf-8", .body = std::string(*bundle)};
}

http::Response call_route(Workbench& workbench, const Route& route, const http::Request& request,
                          const RunContext& context) {
  const bool is_get = request.method == "GET";
  if (is_get && route.kind != Route::Kind::reading)
    return refusing(405, msg::not_understood(), workbench.locale);
  Call call{workbench,
            is_get ? Json::object() : parse_json(request.body).value_or(Json()),
            workbench.locale,
            {{context.jobs, context.stop}},
            route.is_for_author};
  try {
    if (const std::string locale = call.text("locale"); !locale.empty())
      call.locale = locale == "ko" ? Locale::ko : Locale::en;
    // A tab may have outlived its server, and another folder's may now have the port.
    if (const std::string folder = call.text("codeFolder");
        !folder.empty() && folder != workbench.folder.name())
      throw UsageError(msg::other_folder(printable(folder), workbench.folder.name()));
    if (route.kind == Route::Kind::job) return start_job(route, call);
    return {.body = dump(route.answer(call))};
  } catch (const std::exception&) {
    const auto [status, error] = current_failure(call);
    return {.status = status, .body = dump(error)};
  }
}

}  // namespace

void serve_workbench(const Session& session, const ServeRequest& request, const Client& client) {
  Workbench workbench{
      session, CodeFolder(request.folder), request.locale, {session, client.context}};
  const std::string secret = new_secret();
  int port = 0;
  const auto on_open = [&](int bound) {
    port = bound;
    request.on_open("http://127.0.0.1:" + std::to_string(port) + "/#secret=" + secret,
                    workbench.folder.path());
  };
  const auto answer = [&](const http::Request& incoming) {
    const std::string nonce = new_secret();
    if (const auto refusal = refusal_of(incoming, port, secret))
      return confined(refusing(refusal->status, refusal->reason, request.locale), nonce);
    if (const Route* route = route_at(incoming.path))
      return confined(call_route(workbench, *route, incoming, client.context), nonce);
    return confined(page_part(incoming.path, nonce)
                        .value_or(refusing(404, msg::no_such_route(), request.locale)),
                    nonce);
  };
  if (!http::serve(request.port, {largest_request, on_open, answer, request.is_published},
                   client.context.stop))
    throw UsageError(msg::port_is_busy(std::to_string(request.port)));
}

}  // namespace puri::serve
