#include "program/signature.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace puri {

std::optional<Signature> signature_of(const SourceFile& source) {
  const auto signature = source.language.support->calling.signature;
  if (signature == nullptr || !contains(source.own_code(), "solution")) return std::nullopt;
  Signature found = signature(source.own_code(), tokens_of(source));
  if (found.parameters.empty()) return std::nullopt;
  found.runs_by_itself = found.runs_by_itself || found.has_main;
  return found;
}

std::optional<Signature> function_in(const SourceFile& source) {
  std::optional<Signature> signature = signature_of(source);
  return signature && !source.has_companion && !signature->reads_input ? signature : std::nullopt;
}

std::optional<std::vector<std::size_t>> places_among(const Words& parameters, const Words& names) {
  if (parameters.size() != names.size()) return std::nullopt;
  std::vector<std::size_t> places;
  for (const std::string& name : names) {
    auto found = std::ranges::find(parameters, name);
    if (found == parameters.end())
      found = std::ranges::find(parameters, fold(name), [](const auto& one) { return fold(one); });
    const auto place = static_cast<std::size_t>(found - parameters.begin());
    if (found == parameters.end() || std::ranges::count(places, place) > 0) return std::nullopt;
    places.push_back(place);
  }
  return places;
}

}  // namespace puri
