#pragma once

#include <vector>

#include "base/once.hpp"
#include "program/gate.hpp"
#include "program/language.hpp"
#include "sandbox/process.hpp"
#include "system/cache.hpp"

namespace puri {

/// What every request of one process shares to build and run programs. Each piece is set up when
/// it is first needed, since many requests run no program. Damaged settings are a UsageError.
class Toolbox {
 public:
  [[nodiscard]] const Settings& settings() const { return settings_.get(load_settings); }
  [[nodiscard]] const std::vector<Language>& languages() const {
    return languages_.get([&] { return load_languages(settings()); });
  }
  [[nodiscard]] const Cache& cache() const {
    return cache_.get([&] { return Cache(settings().cache_mb << 20U); });
  }

  /// `run_process`, in its turn.
  [[nodiscard]] Outcome run(const Launch& launch, std::string_view input, const Stop& stop,
                            const ScratchFiles& files = {},
                            Gate::Company company = Gate::Company::together) const;

 private:
  Once<Settings> settings_;
  Once<std::vector<Language>> languages_;
  Once<Cache> cache_;
  mutable Gate gate_;
};

}  // namespace puri
