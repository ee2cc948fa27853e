#include "cli/catalogue.hpp"

#include "cli/input.hpp"

namespace puri {

FindProblem Catalogue::finder() const {
  return [](const std::string& name) {
    const auto engine = find_engine(engines(), name);
    return engine ? std::optional(engine->id()) : std::nullopt;
  };
}

Inference Catalogue::infer(const fs::path& source) const {
  return infer_problem(fs::absolute(source).lexically_normal(), finder());
}

std::string own_input(Console& console, const Subject& subject, const std::string& file) {
  return subject.built_in ? clean_file(console, subject.built_in->engine, file) : plain_file(file);
}

}  // namespace puri
