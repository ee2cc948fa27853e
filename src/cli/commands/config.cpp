#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "system/settings.hpp"

namespace puri {
namespace {

Exit run_config(const Arguments& arguments, Console& /*console*/) {
  const std::string& value = arguments.operands[1];
  if (arguments.operands[0] != "locale" || (value != "ko" && value != "en"))
    throw UsageError(msg::config_takes());
  const fs::path file = save_locale(value);
  Console::print(msg::locale_saved(shown(file)).in(*parse_locale(value)) + "\n");
  return Exit::ok;
}

}  // namespace

Command config_command() {
  return {.operands = {"locale", "ko|en"},
          .summary = msg::config_summary(),
          .details = msg::config_details(),
          .examples = {{"puri config locale ko", msg::config_example()}},
          .run = run_config};
}

}  // namespace puri
