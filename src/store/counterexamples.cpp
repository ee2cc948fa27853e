#include "store/counterexamples.hpp"

#include <cstdlib>

#include "base/strings.hpp"

namespace puri {
namespace {

// It has the name of the counterexample's file, and on a second line the problem's id.
fs::path pointer_of(const Cache& cache, const fs::path& source) {
  return cache.root() / "counterexamples" /
         (digest({fs::absolute(source).lexically_normal().native()}) + ".last");
}

}  // namespace

CounterexampleFile::CounterexampleFile(const Cache& cache, const std::string& problem,
                                       const std::string& version, const fs::path& source)
    : problem_(problem), pointer_(pointer_of(cache, source)) {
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
  replace_file(pointer_, path_.filename().string() + "\n" + problem_);
  return path_;
}

std::optional<LastCounterexample> last_counterexample(const Cache& cache, const fs::path& source) {
  const fs::path pointer = pointer_of(cache, source);
  const Words lines = split(try_read(pointer).value_or(""), '\n');
  auto input = lines.size() == 2 ? try_read(pointer.parent_path() / lines[0]) : std::nullopt;
  if (!input) return std::nullopt;
  return LastCounterexample{lines[1], std::move(*input)};
}

}  // namespace puri
