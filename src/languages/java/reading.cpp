#include "base/unicode.hpp"
#include "languages/common/helpers.hpp"
#include "languages/common/signatures.hpp"
#include "languages/java/main_class.hpp"
#include "languages/java/support.hpp"
#include "languages/java/texts.hpp"

namespace puri::java {

void prepare(SourceFile& source, const syntax::Tokens& tokens) {
  JavaSource adapted = as_main(source.code, tokens);
  const std::string& package = adapted.package;
  source.code = std::move(adapted.code);
  source.main_class = package.empty() ? adapted.main_class : package + "." + adapted.main_class;
  if (adapted.main_class != "Main")
    source.notes.push_back(note_of_class_name(adapted.main_class, "Main"));
  if (!package.empty())
    source.notes.push_back(
        Finding::note(ids::package_line, msg::remove_package(printable(package))));
}

void add_companion(SourceFile& source, const SourceFile& companion) {
  // Its classes are no longer public, so the file may have any name.
  const std::string name = "puri_with.java";
  source.headers[name] = companion.code;
  source.language.compile.push_back(name);
  if (has_sequence(tokens_of(companion), "void main (")) source.main_class = companion.main_class;
}

Signature signature(std::string_view /*code*/, const syntax::Tokens& tokens) {
  Signature found = typed_signature(tokens, 1);
  found.reads_input = has_sequence(tokens, "System . in") || mentions(tokens, "FileDescriptor");
  return found;
}

void add_caller(SourceFile& source, const syntax::Tokens& /*tokens*/, const Signature& signature,
                const std::string& places) {
  source.main_class = source.main_class.substr(0, source.main_class.rfind('.') + 1) + "PuriMain";
  source.code +=
      "\nfinal class PuriMain { public static void main(String[] words) throws Throwable { "
      "PuriCaller.call(" +
      signature.owner + ".class, new int[] {" + places + "}); } }\n" +
      language_file("java/caller/PuriCaller.java");
}

}  // namespace puri::java
