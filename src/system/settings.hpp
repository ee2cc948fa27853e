#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/text.hpp"
#include "system/files.hpp"

namespace puri {

/// One `[languages.NAME]` table. The judge gives the keys their meaning.
using LanguageSettings =
    std::map<std::string, std::variant<double, std::string, std::vector<std::string>>>;

/// What the user keeps in settings.toml.
struct Settings {
  std::optional<Locale> locale;
  std::uintmax_t cache_mb = 1024;
  /// What shrinking and diagnosis may take together.
  std::uint32_t diagnosis_seconds = 15;
  /// In the order of the file.
  std::vector<std::pair<std::string, LanguageSettings>> languages;
};

/// A UsageError names the line of `file_name` that cannot be used.
Settings parse_settings(std::string_view text, const std::string& file_name);
/// The user's, or the defaults if there is no file.
Settings load_settings();

/// Sets `locale` in the user's file, and leaves the rest as it is. Returns the file's path.
fs::path save_locale(const std::string& name);

/// "ko", "ko_KR.UTF-8" and the like; nothing for a language that puri does not speak.
std::optional<Locale> parse_locale(std::string_view name);

}  // namespace puri
