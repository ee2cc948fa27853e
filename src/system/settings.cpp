#include "system/settings.hpp"

#include <toml++/toml.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "system/environment.hpp"
#include "system/texts.hpp"

namespace puri {

std::optional<Locale> parse_locale(std::string_view name) {
  const std::string language = fold(name.substr(0, name.find_first_of("_-.@")));
  if (language == "ko") return Locale::ko;
  if (language == "en") return Locale::en;
  return std::nullopt;
}

Settings load_settings() {
  constexpr std::size_t largest_file = 1 << 20;
  const auto folder = config_folder();
  std::error_code ignored;
  if (!folder || !fs::exists(*folder / "settings.toml", ignored)) return {};
  const fs::path path = *folder / "settings.toml";
  const auto damaged = [&](const toml::source_region& where, const Text& why) {
    return UsageError(msg::damaged_settings(shown(path), where.begin.line, why));
  };

  toml::table table;
  try {
    table = toml::parse(read_file(path, largest_file));
  } catch (const toml::parse_error& error) {
    throw damaged(error.source(), msg::not_toml(printable(error.description())));
  }
  Settings settings;
  if (const toml::node* locale = table.get("locale")) {
    settings.locale = parse_locale(locale->value_or(std::string()));
    if (!settings.locale) throw damaged(locale->source(), msg::bad_locale_setting());
  }
  return settings;
}

}  // namespace puri
