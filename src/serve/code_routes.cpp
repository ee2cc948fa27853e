// The learner's code, as files in the folder.

#include "app/attempts.hpp"
#include "serve/route.hpp"
#include "views/page/views.hpp"

namespace puri::serve {
namespace {

// An earlier release kept the code of a/b as a_b, where it stays if that is a problem too.
void move_flat_file(const Call& call) {
  const std::string id = call.problem().name;
  const std::string flat_id = replace_all(id, "/", "_");
  if (flat_id != id && !call.workbench.session.catalogue().info(flat_id))
    call.workbench.folder.move_if_free(file_name_for(flat_id, call.language()), call.file_name());
}

Json code_route(const Call& call) {
  move_flat_file(call);
  const fs::path name = call.file_name();
  const Code code = call.workbench.folder.read(name);
  return {{"file", name.string()}, {"text", code.text}, {"version", code.version}};
}

// On a conflict both texts are put aside, so that neither answer to it can lose one.
Json save_route(const Call& call) {
  const CodeFolder& folder = call.workbench.folder;
  const fs::path name = call.file_name();
  const std::string text = call.arguments.at("text");
  CodeFolder::Base base{call.text("base")};
  if (call.arguments.contains("onItsWay")) base.on_its_way = call.text("onItsWay");
  const auto [code, is_conflict, kept] =
      folder.save(name, text, base, call.arguments.value("keepsOld", false));
  if (!is_conflict && !kept.empty()) return {{"version", code.version}, {"kept", kept.string()}};
  if (!is_conflict) return {{"version", code.version}};
  return {{"version", code.version},
          {"conflict",
           {{"text", code.text},
            {"mine", folder.keep(name, text).string()},
            {"theirs", folder.keep(name, code.text).string()},
            {"html", diff_html(changes_between(code.text, text)).markup()}}}};
}

Json keep_route(const Call& call) {
  return {
      {"file", call.workbench.folder.keep(call.file_name(), call.arguments.at("text")).string()}};
}

}  // namespace

std::vector<Route> code_routes() {
  using enum Route::Kind;
  return {
      {"code", reading, code_route}, {"save", writing, save_route}, {"keep", writing, keep_route}};
}

}  // namespace puri::serve
