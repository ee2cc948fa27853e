#include "store/packs.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <random>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "store/texts.hpp"
#include "system/commands.hpp"
#include "system/environment.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

using nlohmann::json;

constexpr int format_version = 1;

Words git_command(const Words& arguments) {
  // Within a git hook these name the user's own repository, and git would work on that.
  Words command{"/usr/bin/env",           "-uGIT_DIR", "-uGIT_WORK_TREE", "-uGIT_INDEX_FILE",
                "-uGIT_OBJECT_DIRECTORY", "git"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

// Whether git can vouch that the clone has no file, change or commit of the user's.
bool is_untouched(const fs::path& clone) {
  // An interrupted one may have no files yet.
  const auto is_gits = [](const fs::path& entry) { return entry.filename() == ".git"; };
  if (std::ranges::all_of(entries_of(clone), is_gits)) return true;
  const auto prints_nothing = [&](Words arguments) {
    arguments.insert(arguments.begin(),
                     {"-C", clone, "--git-dir=.git", "-c", "core.autocrlf=false"});
    const auto [output, succeeded] = run_trusted(git_command(arguments), never);
    return succeeded && output.empty();
  };
  return prints_nothing({"status", "--porcelain", "--ignored", "--untracked-files=all"}) &&
         prints_nothing({"rev-list", "--all", "--not", "--remotes", "--tags"});
}

}  // namespace

std::vector<Pack> stored_packs() {
  const auto data = data_folder();
  std::error_code ignored;
  if (!data || !fs::exists(*data / "packs.json", ignored)) return {};
  const fs::path file = *data / "packs.json";
  try {
    const json record = json::parse(try_read(file).value_or(""));
    if (record.at("version") != format_version) throw SystemError(msg::later_record(shown(file)));
    std::vector<Pack> packs;
    for (const json& pack : record.at("packs")) {
      const fs::path folder =
          pack.contains("clone") ? fs::canonical(*data) / "packs" / pack["clone"].get<std::string>()
                                 : fs::path(pack.at("folder").get<std::string>());
      packs.push_back({pack.at("name"), folder, pack.value("url", "")});
    }
    return packs;
  } catch (const json::exception&) {
    throw SystemError(msg::damaged_record(shown(file)));
  }
}

PackRecord::PackRecord(std::function<bool(const fs::path&)> is_pack, OnKept on_kept, Stop stop)
    : is_pack_(std::move(is_pack)), on_kept_(std::move(on_kept)), stop_(std::move(stop)) {
  const auto data = data_folder();
  if (!data) throw SystemError(msg::no_data_folder());
  lock_ = lock_folder(*data / "packs", stop_);
  clones_ = fs::canonical(*data) / "packs";
  packs_ = stored_packs();
}

Pack& PackRecord::named(const std::string& name) {
  const auto found = std::ranges::find(packs_, name, &Pack::name);
  if (found == packs_.end()) throw UsageError(msg::no_such_pack(printable(name)));
  return *found;
}

fs::path PackRecord::clone(const std::string& url) const {
  if (find_programs("git").empty()) throw SystemError(msg::git_missing());
  fs::path folder = clones_ / ("clone-" + std::to_string(std::random_device()()));
  const Words command = git_command({"-c", "protocol.ext.allow=never", "-c", "core.autocrlf=false",
                                     "clone", "--quiet", "--depth=1", "--", url, folder});
  const auto [output, cloned] = run_trusted(command, stop_);
  try {
    throw_if(stop_);
    if (!cloned)
      throw UsageError(
          msg::clone_failed(printable(url), printable(replace_all(trim(output), "\n", " "))));
    require_problems(folder, url);
  } catch (...) {
    remove_tree(folder);
    throw;
  }
  return folder;
}

void PackRecord::require_problems(const fs::path& folder, const std::string& source) const {
  if (!is_pack_(folder)) throw UsageError(msg::no_problems_in(shown(source)));
}

// Then removes the clones that the record no longer names, such as those of an interrupted add.
void PackRecord::save() const {
  json list = json::array();
  for (const Pack& pack : packs_) {
    list.push_back(pack.url.empty() ? json{{"name", pack.name}, {"folder", pack.folder.string()}}
                                    : json{{"name", pack.name},
                                           {"clone", pack.folder.filename().string()},
                                           {"url", pack.url}});
  }
  replace_file(clones_.parent_path() / "packs.json",
               json{{"version", format_version}, {"packs", list}}.dump(2) + "\n");
  for (const fs::path& folder : entries_of(clones_)) {
    const auto uses = [&](const Pack& pack) { return is_within(pack.folder, folder); };
    const std::string name = folder.filename();
    if (!name.starts_with("clone-") || std::ranges::any_of(packs_, uses)) continue;
    if (is_untouched(folder)) {
      remove_tree(folder);
    } else {
      const fs::path kept = clones_ / ("kept-" + name);
      fs::rename(folder, kept);
      on_kept_(kept);
    }
  }
}

Pack PackRecord::add(const std::string& source, std::string name) {
  std::error_code ignored;
  const bool exists = fs::is_directory(source, ignored);
  const bool is_folder = exists && !(fs::exists(fs::path(source) / "HEAD") &&
                                     fs::exists(fs::path(source) / "objects"));
  if (!exists && !contains(source, ":")) throw UsageError(msg::not_a_pack_source(shown(source)));
  const std::string origin = exists ? fs::canonical(source).string() : source;
  if (!is_utf8(origin + name)) throw UsageError(msg::not_a_pack_source(shown(source)));
  if (name.empty()) {
    name = origin.substr(0, origin.find_last_not_of('/') + 1);
    name.erase(0, name.find_last_of("/:") + 1);
    if (name.ends_with(".git")) name.resize(name.size() - 4);
  }
  if (std::ranges::count(packs_, name, &Pack::name) > 0)
    throw UsageError(msg::name_taken(printable(name)));
  if (is_folder) require_problems(origin, source);
  packs_.push_back(is_folder ? Pack{name, origin} : Pack{name, clone(origin), origin});
  save();
  return packs_.back();
}

Pack PackRecord::update(const std::string& name) {
  Pack& pack = named(name);
  if (pack.url.empty()) return pack;
  pack.folder = clone(pack.url);
  save();
  return pack;
}

Pack PackRecord::remove(const std::string& name) {
  Pack pack = named(name);
  std::erase_if(packs_, [&](const Pack& other) { return other.name == name; });
  save();
  return pack;
}

}  // namespace puri
