#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/run_context.hpp"
#include "base/source.hpp"
#include "inputs/shrink/shrink.hpp"
#include "problems/reply.hpp"

namespace puri {

/// An input as a person saved it or will type it.
struct InputFile {
  /// Whether the reader can tell that an input is complete, or waits for the end of the file.
  enum class Until { complete, end };

  /// As messages show it.
  std::string name;
  /// Called once at most, when the problem is ready to read.
  std::function<Source(Until)> open;
  /// Hears of each line above the data that is passed over.
  std::function<void(std::uint64_t line, const Text& note)> on_heading;
};

/// For whatever holds a whole input in memory.
inline constexpr std::size_t largest_input = 32'000'000;

struct CleanInput {
  /// In the judge's exact format.
  std::string text;
  /// Whether it is within the official bounds, so that a judge could give it.
  bool official = true;
};

struct Generated {
  std::string input;
  /// False if the problem's generator chooses its own sizes.
  bool sized = true;
  bool full_size = false;
  /// The length of its longest list, or else its largest number. 0 if that is not known.
  std::int64_t items = 0;
};

/// The inputs that a problem allows.
class InputSpace {
 public:
  virtual ~InputSpace() = default;

  /// The input for a seed. `size` goes from 0 for the smallest to 1 for the largest, and the
  /// problem takes the nearest that it can make.
  [[nodiscard]] virtual Reply<Generated> generate(std::uint64_t seed, double size,
                                                  const RunContext&) const = 0;
  /// The same, but only from a source that follows the size closely and knows its `items`.
  [[nodiscard]] virtual Reply<Generated> scaled(std::uint64_t /*seed*/, double /*size*/,
                                                const RunContext&) const {
    return broken();
  }
  /// How to make an input simpler. Rejected, with the reason, if its inputs must not be shrunk.
  [[nodiscard]] virtual Reply<Simplify> simplifier(const RunContext&) const = 0;

  /// Whether a file has the exact format and is within the official bounds.
  [[nodiscard]] virtual Response validate(const InputFile&, const RunContext&) const = 0;
  /// It forgives the ways in which people save and type.
  [[nodiscard]] virtual Reply<CleanInput> clean(const InputFile&, const RunContext&) const = 0;
};

}  // namespace puri
