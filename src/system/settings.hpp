#pragma once

#include <optional>

#include "base/text.hpp"

namespace puri {

/// What the user keeps in settings.toml.
struct Settings {
  std::optional<Locale> locale;
};

/// The defaults if there is no file. A damaged file is a UsageError that names the line.
Settings load_settings();

/// "ko", "ko_KR.UTF-8" and the like; nothing for a language that puri does not speak.
std::optional<Locale> parse_locale(std::string_view name);

}  // namespace puri
