#pragma once

#include <map>
#include <mutex>

#include "base/strings.hpp"
#include "system/files.hpp"

namespace puri::serve {

/// A file as an editor has it.
struct Code {
  /// In UTF-8, with line feeds.
  std::string text;
  /// It changes with the file's bytes, and is empty if there is no file.
  std::string version;
};

Code code_of(std::string_view saved);

/// The folder that the workbench was started in. Every name is relative to it, and one that leads
/// out of it, by a link too, is a UsageError. Failures to write are SystemErrors.
class CodeFolder {
 public:
  /// Makes the folder if there is none.
  explicit CodeFolder(const fs::path& folder);

  [[nodiscard]] const fs::path& path() const { return folder_; }
  [[nodiscard]] std::string name() const { return shown(folder_); }
  [[nodiscard]] fs::path path_of(const fs::path& name) const;
  /// The same for what must be a plain file, if it is anything.
  [[nodiscard]] fs::path file_at(const fs::path& name) const;
  [[nodiscard]] std::optional<std::string> bytes_of(const fs::path& name) const;
  [[nodiscard]] Code read(const fs::path& name) const;
  /// The bytes that the file would hold with that text.
  [[nodiscard]] std::string as_saved(const fs::path& name, const std::string& text) const;

  struct Saving {
    /// What the file now holds.
    Code code;
    /// The file had changed since its base, and was left as it is.
    bool is_conflict = false;
    /// The name of the copy, if what the file held was put aside.
    fs::path kept;
  };
  struct Base {
    /// The version that a text was made from.
    std::string version;
    /// An earlier text of the same editor's, which was on its way and may have arrived since.
    std::optional<std::string> on_its_way;
  };
  /// The file keeps its encoding and its line ends. With `keeps_old`, what it held is put aside.
  Saving save(const fs::path& name, const std::string& text, const Base& base,
              bool keeps_old) const;

  /// Renames a file, if there is one and the new name is free.
  void move_if_free(const fs::path& from, const fs::path& to) const;

  /// Puts aside a text that would otherwise be lost, and returns the name of the copy.
  fs::path keep(const fs::path& name, const std::string& text) const;

  /// The folders in it, two levels deep, that may be a study group's: they have programs, or
  /// folders of their own. Each is under the name that a reader sees.
  [[nodiscard]] std::map<std::string, fs::path> folders() const;

 private:
  /// `file_at`, with its folder made.
  [[nodiscard]] fs::path place_for(const fs::path& name) const;

  fs::path folder_;
  mutable std::mutex saving_;
};

}  // namespace puri::serve
