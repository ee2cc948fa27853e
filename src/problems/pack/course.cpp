#include "problems/pack/course.hpp"

#include "base/embedded.hpp"
#include "base/once.hpp"
#include "base/unicode.hpp"
#include "problems/pack/metadata.hpp"
#include "program/toolchain.hpp"

namespace puri {

EmbeddedFiles course_files();

namespace {

std::optional<std::string_view> course_file(const std::string& id, const char* name) {
  return find_file(course_files(), id + "/" + name);
}

// One command may ask about a problem many times, by its name, for a list, and to open it.
const std::shared_ptr<const lesson::WriteUp>& course_write_up(const std::string& id) {
  static const OnceEach<std::string, std::shared_ptr<const lesson::WriteUp>> write_ups;
  const auto read = [&] {
    return std::make_shared<const lesson::WriteUp>(
        lesson::read_write_up(course_file(id, "lesson.toml").value()));
  };
  return write_ups.get(id, read, never);
}

fs::path quickest_model(const Toolbox& toolbox, const ProblemFiles& files) {
  for (const char* name : {"cpp", "python", "java"}) {
    if (has_tools(*language_named(toolbox.languages(), name))) return files.models.at(name);
  }
  return files.models.at("python");  // building it will say what to install
}

}  // namespace

bool is_in_course(const std::string& id) { return course_file(id, "lesson.toml").has_value(); }

ProblemInfo course_info(const std::string& id) {
  ProblemFiles files{.id = id};
  read_metadata_text(std::string(course_file(id, "metadata.yaml").value()), files);
  const lesson::WriteUp& write_up = *course_write_up(id);
  return {.id = id,
          .title = write_up.title,
          .limits = files.limits,
          .names = {id, replace_all(fold(write_up.title.en), " ", "-"),
                    replace_all(fold(write_up.title.ko), " ", "")},
          .technique = write_up.technique};
}

std::vector<ProblemInfo> course_problems() {
  std::vector<ProblemInfo> all;
  for (const EmbeddedFile& file : course_files()) {
    if (file.path.ends_with("/lesson.toml"))
      all.push_back(course_info(fs::path(file.path).parent_path()));
  }
  return all;
}

std::vector<lesson::Track> course_tracks() {
  std::vector<lesson::Track> tracks;
  lesson::add_tracks(tracks, find_file(course_files(), "tracks.toml").value());
  return tracks;
}

ProblemFiles course_problem(const Toolbox& toolbox, const std::string& id) {
  std::vector<EmbeddedFile> own;
  std::vector<std::string_view> key{"course"};
  for (const EmbeddedFile& file : course_files()) {
    if (!file.path.starts_with(id + "/")) continue;
    own.push_back(file);
    key.insert(key.end(), {file.path, file.content});
  }
  const CacheEntry entry = toolbox.cache().obtain(digest(key), never, [&](const fs::path& folder) {
    for (const EmbeddedFile& file : own) write_file(folder / file.path, file.content);
  });
  const fs::path folder = fs::canonical(entry.folder / id);
  ProblemFiles files = read_problem(folder, folder, id, course_write_up(id));
  files.unpacked = entry;
  files.references = {quickest_model(toolbox, files)};
  files.has_proven_references = true;
  return files;
}

}  // namespace puri
