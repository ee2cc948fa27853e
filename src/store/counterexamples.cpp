#include "store/counterexamples.hpp"

namespace puri {

CounterexampleFile::CounterexampleFile(const Cache& cache, const std::string& problem,
                                       const std::string& version, const fs::path& source) {
  const std::string owner =
      digest({problem, version, fs::absolute(source).lexically_normal().native()}).substr(0, 8);
  path_ = cache.root() / "counterexamples" /
          (fs::path(problem).filename().string() + "-" + owner + ".txt");
}

fs::path CounterexampleFile::write(const std::string& input) const {
  std::error_code ignored;
  fs::create_directories(path_.parent_path(), ignored);
  replace_file(path_, input);
  return path_;
}

}  // namespace puri
