#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/run_context.hpp"
#include "inputs/structure.hpp"
#include "program/source_file.hpp"
#include "system/packing.hpp"

namespace puri {

/// What a hunt needs of a problem beyond its usual cases. Its inputs come quickly and need not be
/// valid, since only a few of them ever matter.
class HuntSupport {
 public:
  virtual ~HuntSupport() = default;

  /// Nothing if puri cannot make inputs of its own that could be trusted.
  [[nodiscard]] virtual std::optional<SourceFile> reference(const RunContext&) const = 0;
  [[nodiscard]] virtual std::optional<std::string> small_input(std::uint64_t seed,
                                                               const RunContext&) const = 0;
  [[nodiscard]] virtual std::optional<inputs::Structure> structure_of(const std::string& input,
                                                                      const RunContext&) const = 0;
  [[nodiscard]] virtual bool is_valid(const std::string& input, const RunContext&) const = 0;
  /// What `make` finds once, and what the cache then keeps with the problem. It must be a value
  /// that can be `packed`.
  auto remembered(const std::string& name, const auto& make, const RunContext& context) const {
    using Value = decltype(make());
    const std::string bytes = stored(
        name, [&] { return packed(make()); }, context);
    return unpacked<Value>(bytes).value_or(Value());
  }

 private:
  virtual std::string stored(const std::string& name, const std::function<std::string()>& make,
                             const RunContext&) const = 0;
};

}  // namespace puri
