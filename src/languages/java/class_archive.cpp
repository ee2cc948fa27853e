// Loading javac's own classes takes a third of a short build. A JVM of version 13 or later can keep
// them in an archive, and passes over one that does not fit it.

#include "base/error.hpp"
#include "languages/java/support.hpp"
#include "program/compiler.hpp"

namespace puri::java {
namespace {

constexpr const char* archive_name = "javac.jsa";

// It uses enough of the language to load what most builds do.
constexpr const char* typical_program = R"(import java.util.*;
class Main {
    public static void main(String[] words) throws Exception {
        List<int[]> pairs = new ArrayList<>();
        pairs.sort((one, other) -> one[0] - other[0]);
        for (int[] pair : pairs) System.out.println("first: " + pair[0]);
    }
}
)";

bool can_archive(const Toolbox& toolbox, const Language& language) {
  return !language.compile.empty() && language.compile.front() == "javac" &&
         toolbox.cache().lasting();
}

std::string archive_key(const Language& language) {
  return key_of(language, {}, {archive_name, typical_program});
}

}  // namespace

std::optional<Precompiled> compilers_archive(const Toolbox& toolbox, const Language& language) {
  const auto entry =
      can_archive(toolbox, language) ? toolbox.cache().find(archive_key(language)) : std::nullopt;
  if (!entry || !fs::exists(entry->folder / archive_name)) return std::nullopt;
  return Precompiled{
      *entry,
      {"-XX:SharedArchiveFile=" + (entry->folder / archive_name).string(), "-Xlog:disable"}};
}

std::optional<Precompiled> precompiled(const Toolbox& toolbox, const SourceFile& source,
                                       Variant /*variant*/, const RunContext& /*context*/) {
  std::optional<Precompiled> archive = compilers_archive(toolbox, source.language);
  if (!archive) return std::nullopt;
  for (std::string& flag : archive->flags) flag.insert(0, "-J");
  return archive;
}

void archive_ahead(const Toolbox& toolbox, const SourceFile& source, Variant /*variant*/,
                   const RunContext& context) try {
  const Language& language = source.language;
  if (!can_archive(toolbox, language)) return;
  // An older JVM leaves the entry without an archive, and so is not asked again.
  toolbox.cache().obtain(archive_key(language), context.stop, [&](const fs::path& folder) {
    write_file(folder / "Main.java", typical_program);
    const Words command{"javac",
                        "-J-XX:+UseSerialGC",
                        "-J-XX:TieredStopAtLevel=1",
                        "-J-XX:-UsePerfData",
                        std::string("-J-XX:ArchiveClassesAtExit=") + archive_name,
                        "Main.java"};
    if (run_compiler(toolbox, launch_of(language, command, {}), folder, context.stop))
      empty_folder(folder);
  });
} catch (const SystemError&) {  // it is large, and a program alone may still fit on the disk
}

}  // namespace puri::java
