#include "program/crash_text.hpp"

namespace puri {
namespace {

CrashKind kind_by_words(const std::string& name, const std::string& detail) {
  if (contains(detail, "integer overflow")) return CrashKind::integer_overflow;
  if (contains(detail, "by zero")) return CrashKind::division_by_zero;
  const bool is_outside = contains(name, "buffer-") || contains(detail, "out of bounds") ||
                          contains(detail, "insufficient space");
  return is_outside ? CrashKind::out_of_bounds : CrashKind::other;
}

}  // namespace

std::string following(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  if (at == std::string::npos) return "";
  text.remove_prefix(at + marker.size());
  return std::string(trim(text.substr(0, text.find('\n'))));
}

std::string up_to(const std::string& text, const char* ends) {
  return text.substr(0, text.find_first_of(ends));
}

bool names_exception(const std::string& line) {
  const std::string name = up_to(line, ": ");
  return name.ends_with("Error") || name.ends_with("Exception");
}

Crash crash_of(Dictionary<CrashKind> kinds, const std::string& name, const std::string& detail,
               std::size_t line) {
  if (name.empty()) return {};
  return {.kind = meaning_of(name, kinds).value_or(kind_by_words(name, detail)),
          .name = name,
          .detail = detail,
          .line = line > 0 ? std::optional(line) : std::nullopt};
}

}  // namespace puri
