#include "serve/code_folder.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "program/source_file.hpp"
#include "serve/texts.hpp"
#include "system/cache.hpp"
#include "system/folders.hpp"

namespace puri::serve {
namespace {

void require_source_size(const std::string& text) {
  if (text.size() > largest_source) throw UsageError(msg::code_too_large(largest_source >> 20));
}

std::string bytes_like(const std::string& text, const std::string& old) {
  return saved_like(contains(as_utf8(old), "\r\n") ? replace_all(text, "\n", "\r\n") : text, old);
}

std::vector<fs::path> plain_folders_in(const fs::path& folder) {
  std::vector<fs::path> found = entries_of(folder);
  std::erase_if(found, [](const fs::path& path) {
    std::error_code ignored;
    return path.filename().string().starts_with('.') ||
           !fs::is_directory(fs::symlink_status(path, ignored));
  });
  return found;
}

}  // namespace

Code code_of(std::string_view saved) { return {with_line_feeds(as_utf8(saved)), digest({saved})}; }

CodeFolder::CodeFolder(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directory(folder, ignored);
  folder_ = existing_folder(folder);
}

fs::path CodeFolder::path_of(const fs::path& name) const {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(folder_ / name, error);
  // Only a link that leads nowhere is still one.
  if (error || name.native().find('\0') != std::string::npos || name.is_absolute() ||
      !is_within(real, folder_) || fs::is_symlink(fs::symlink_status(real, error)))
    throw UsageError(msg::leads_outside(shown(name), shown(folder_)));
  return folder_ / name;
}

fs::path CodeFolder::file_at(const fs::path& name) const {
  fs::path file = path_of(name);
  std::error_code ignored;
  if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored))
    throw UsageError(msg::not_a_plain_file(shown(name)));
  return file;
}

std::optional<std::string> CodeFolder::bytes_of(const fs::path& name) const {
  const fs::path file = file_at(name);
  if (std::error_code ignored; !fs::exists(file, ignored)) return std::nullopt;
  return read_file(file, largest_source);
}

Code CodeFolder::read(const fs::path& name) const {
  const auto saved = bytes_of(name);
  return saved ? code_of(*saved) : Code();
}

std::string CodeFolder::as_saved(const fs::path& name, const std::string& text) const {
  require_source_size(text);
  const auto saved = bytes_of(name);
  if (!saved) return text;
  return code_of(*saved).text == text ? *saved : bytes_like(text, *saved);
}

CodeFolder::Saving CodeFolder::save(const fs::path& name, const std::string& text, const Base& base,
                                    bool keeps_old) const {
  const std::lock_guard lock(saving_);
  const auto old = bytes_of(name);
  if (old) {
    const Code theirs = code_of(*old);
    const bool is_known = theirs.version == base.version || theirs.text == base.on_its_way;
    if (theirs.text == text || !is_known) return {theirs, theirs.text != text};
  }
  const std::string bytes = old ? bytes_like(text, *old) : text;
  // The editor cannot show such bytes, so it has not sent them back.
  const bool has_stray_bytes = old && !is_utf8(as_utf8(*old));
  const fs::path kept = has_stray_bytes || (old && keeps_old) ? keep(name, *old) : "";
  require_source_size(bytes);
  replace_file(place_for(name), bytes);
  return {.code = code_of(bytes), .kept = kept};
}

fs::path CodeFolder::place_for(const fs::path& name) const {
  fs::path file = file_at(name);
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  return file;
}

void CodeFolder::move_if_free(const fs::path& from, const fs::path& to) const {
  const std::lock_guard lock(saving_);
  if (fs::exists(file_at(from)) && !fs::exists(file_at(to)))
    fs::rename(file_at(from), place_for(to));
}

fs::path CodeFolder::keep(const fs::path& name, const std::string& text) const {
  constexpr std::size_t digits = 8;
  require_source_size(text);
  fs::path copy = ".kept" / name.parent_path() / name.stem();
  copy += "-" + digest({text}).substr(0, digits) + name.extension().string();
  replace_file(place_for(copy), text);
  return copy;
}

std::map<std::string, fs::path> CodeFolder::folders() const {
  constexpr std::size_t most_listed = 500;
  std::map<std::string, fs::path> found;
  const auto consider = [&](const fs::path& folder, const std::string& name) {
    if (found.size() < most_listed &&
        (std::ranges::any_of(entries_of(folder), looks_like_program) ||
         !plain_folders_in(folder).empty()))
      found.emplace(name, folder.lexically_relative(folder_));
  };
  for (const fs::path& outer : plain_folders_in(folder_)) {
    const std::string name = shown(outer.filename());
    consider(outer, name);
    for (const fs::path& inner : plain_folders_in(outer))
      consider(inner, name + "/" + shown(inner.filename()));
  }
  return found;
}

}  // namespace puri::serve
