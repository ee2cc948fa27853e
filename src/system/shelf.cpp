#include "system/shelf.hpp"

#include "base/error.hpp"

// Each file is a text, followed by the digest of its name and that text.
namespace puri {

Shelf::Shelf(const Cache& cache, const std::string& key, const Stop& stop)
    : entry_(cache.open_ended(key, stop)),
      most_bytes_(cache.most_bytes() / 4),
      bytes_(bytes_under(entry_.folder)) {}

std::optional<std::string> Shelf::get(const std::string& name) const {
  std::optional<std::string> text = try_read(entry_.folder / name);
  if (!text || text->size() < digest_length) return std::nullopt;
  const std::string seal = text->substr(text->size() - digest_length);
  text->resize(text->size() - digest_length);
  if (seal != digest({name, *text})) text.reset();
  return text;
}

bool Shelf::put(const std::string& name, std::string text) const {
  if (bytes_ + on_disk(text.size()) > most_bytes_) return false;
  bytes_ += on_disk(text.size());
  text += digest({name, text});
  try {
    write_file(entry_.folder / name, text);
    return true;
  } catch (const SystemError&) {
    remove_tree(entry_.folder / name);
    return false;
  }
}

void Shelf::clear() const {
  empty_folder(entry_.folder);
  bytes_ = 0;
}

}  // namespace puri
