#include "app/standing.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "views/json/views.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

Exit run_progress(const Arguments& arguments, Console& console) {
  const Standing standing = Front(arguments, console).call(find_standing, {});
  Console::print(arguments.has("json") ? standing_json(standing, console.locale()) + "\n"
                                       : standing_text(standing, console.out()));
  return Exit::ok;
}

}  // namespace

Command progress_command() {
  return {.summary = msg::progress_summary(),
          .details = msg::progress_details(),
          .options = {{"json", "", msg::json_help()}},
          .examples = {{"puri progress", msg::progress_example()}},
          .run = run_progress};
}

}  // namespace puri
