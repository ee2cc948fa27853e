#include "store/counterexamples.hpp"

#include <cstdlib>

namespace puri {

CounterexampleFile::CounterexampleFile(const Cache& cache, const std::string& problem,
                                       const std::string& version, const fs::path& source) {
  const std::string owner =
      digest({problem, version, fs::absolute(source).lexically_normal().native()}).substr(0, 8);
  path_ = cache.root() / "counterexamples" /
          (fs::path(problem).filename().string() + "-" + owner + ".txt");
}

std::optional<std::uint64_t> CounterexampleFile::made_from() const {
  const std::optional<std::string> seed = try_read(seed_path());
  if (!seed) return std::nullopt;
  return std::strtoull(seed->c_str(), nullptr, 10);
}

fs::path CounterexampleFile::write(const std::string& input,
                                   std::optional<std::uint64_t> made_from) const {
  std::error_code ignored;
  fs::create_directories(path_.parent_path(), ignored);
  if (made_from) {
    replace_file(seed_path(), std::to_string(*made_from));
  } else {
    fs::remove(seed_path(), ignored);
  }
  replace_file(path_, input);
  return path_;
}

}  // namespace puri
