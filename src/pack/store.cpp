#include "pack/store.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <random>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "pack/lookup.hpp"
#include "pack/texts.hpp"
#include "system/environment.hpp"
#include "system/folders.hpp"
#include "system/interrupt.hpp"

namespace puri {
namespace {

using nlohmann::json;

constexpr int format_version = 1;

// The record, while no other puri can change it.
class Store {
 public:
  Store() {
    const auto data = data_folder();
    if (!data) throw SystemError(msg::no_data_folder());
    write_file(*data / "packs/.lock", "");
    clones_ = fs::canonical(*data) / "packs";
    lock_ = Descriptor(open((clones_ / ".lock").c_str(), O_RDONLY | O_CLOEXEC));
    if (flock(lock_.get(), LOCK_EX) != 0) throw_if(was_interrupted);
    packs = stored_packs();
  }

  Pack& named(const std::string& name) {
    const auto found = std::ranges::find(packs, name, &Pack::name);
    if (found == packs.end()) throw UsageError(msg::no_such_pack(printable(name)));
    return *found;
  }

  [[nodiscard]] fs::path clone(const std::string& url) const {
    if (find_programs("git").empty()) throw SystemError(msg::git_missing());
    fs::path folder = clones_ / ("clone-" + std::to_string(std::random_device()()));
    // Within a git hook these name the user's own repository, and clone would write to it.
    for (const char* variable :
         {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"})
      unsetenv(variable);
    const auto [output, cloned] =
        run_trusted({"git", "-c", "protocol.ext.allow=never", "-c", "core.autocrlf=false", "clone",
                     "--quiet", "--depth=1", "--", url, folder});
    try {
      throw_if(was_interrupted);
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

  static void require_problems(const fs::path& folder, const std::string& source) {
    struct Found {};
    try {
      for_each_problem(folder, [](const PackProblem&) { throw Found(); });
    } catch (const Found&) {
      return;
    }
    throw UsageError(msg::no_problems_in(shown(source)));
  }

  // Then removes the clones that the record no longer names, such as those of an interrupted add.
  void save() const {
    json list = json::array();
    for (const Pack& pack : packs) {
      list.push_back(pack.url.empty() ? json{{"name", pack.name}, {"folder", pack.folder.string()}}
                                      : json{{"name", pack.name},
                                             {"clone", pack.folder.filename().string()},
                                             {"url", pack.url}});
    }
    replace_file(clones_.parent_path() / "packs.json",
                 json{{"version", format_version}, {"packs", list}}.dump(2) + "\n");
    for (const fs::path& folder : entries_of(clones_)) {
      const auto uses = [&](const Pack& pack) { return is_within(pack.folder, folder); };
      if (folder.filename().string().starts_with("clone-") && std::ranges::none_of(packs, uses))
        remove_tree(folder);
    }
  }

  std::vector<Pack> packs;

 private:
  fs::path clones_;
  Descriptor lock_;
};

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

Pack add_pack(const std::string& source, std::string name) {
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
  Store store;
  if (std::ranges::count(store.packs, name, &Pack::name) > 0)
    throw UsageError(msg::name_taken(printable(name)));
  if (is_folder) Store::require_problems(origin, source);
  store.packs.push_back(is_folder ? Pack{name, origin} : Pack{name, store.clone(origin), origin});
  store.save();
  return store.packs.back();
}

Pack update_pack(const std::string& name) {
  Store store;
  Pack& pack = store.named(name);
  if (pack.url.empty()) return pack;
  pack.folder = store.clone(pack.url);
  store.save();
  return pack;
}

Pack remove_pack(const std::string& name) {
  Store store;
  Pack pack = store.named(name);
  std::erase_if(store.packs, [&](const Pack& other) { return other.name == name; });
  store.save();
  return pack;
}

}  // namespace puri
