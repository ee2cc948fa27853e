#include "repair/edited_source.hpp"

#include "program/calling.hpp"

namespace puri::repair {

SourceFile edited_source(const SourceFile& source, const std::string& text) {
  SourceFile edited = prepare_source(source.path, source.language, text);
  edited.headers = source.headers;
  edited.has_companion = source.has_companion;
  if (source.has_companion) edited.main_class = source.main_class;
  const auto signature = source.own_bytes ? signature_of(source) : std::nullopt;
  return signature ? with_caller(std::move(edited), *signature, source.argument_places) : edited;
}

}  // namespace puri::repair
