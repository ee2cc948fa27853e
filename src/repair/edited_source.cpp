#include "repair/edited_source.hpp"

#include "program/calling.hpp"

namespace puri::repair {

SourceFile edited_source(const SourceFile& source, const std::string& text) {
  SourceFile edited = prepare_source(source.path, source.language, text);
  edited.headers = source.headers;
  const auto signature = source.own_bytes ? signature_of(source) : std::nullopt;
  return signature ? with_caller(std::move(edited), *signature, source.argument_places) : edited;
}

}  // namespace puri::repair
