#pragma once

#include <memory>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "inputs/request.hpp"
#include "inputs/structure.hpp"

namespace puri {

namespace formats {
struct Format;
struct Value;
}  // namespace formats

/// A format such as `N 1..9; A[N] 1..N` as a generator, a validator and a shrinker. It may be used
/// from several threads.
class InputFormat {
 public:
  /// With `parameters`, an input is the JSON array of a function's arguments. Throws BadInput if
  /// the text is no format, if no input of it is found, or if its largest is too large.
  explicit InputFormat(std::string text, const std::optional<Words>& parameters = std::nullopt);

  /// The same input in the exact format. Throws BadInput if it has no such form.
  [[nodiscard]] std::string exact(std::string_view input) const;
  /// Nothing if no such input came of a bounded search.
  [[nodiscard]] std::optional<inputs::Made> make(const inputs::CaseRequest& request) const;
  /// Nothing if the input does not have the format. This must outlive it.
  [[nodiscard]] std::optional<inputs::Structure> structure_of(const std::string& input) const;
  /// Each has the format. This must outlive them.
  [[nodiscard]] std::vector<Candidate> simplify(const std::string& input) const;
  /// An input that differs a little from a valid one, if that change leaves it valid.
  [[nodiscard]] std::optional<std::string> mutate(const std::string& input,
                                                  std::uint64_t seed) const;

  /// Whether an input is a list of whole tests.
  [[nodiscard]] bool has_tests() const;

 private:
  [[nodiscard]] formats::Value read(std::string_view input) const;
  [[nodiscard]] std::string write(const formats::Value& input) const;
  [[nodiscard]] bool reads_back(std::string_view input) const;
  [[nodiscard]] std::optional<std::string> write_if_valid(const formats::Value& input) const;

  std::shared_ptr<const formats::Format> format_;
  std::optional<std::vector<std::size_t>> parameters_;
};

}  // namespace puri
