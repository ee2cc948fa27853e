#include <functional>
#include <memory>

#include "problems/pack/parts.hpp"
#include "problems/pack/validator.hpp"

namespace puri {
namespace {

class PackHunt final : public HuntSupport {
 public:
  explicit PackHunt(std::shared_ptr<const PackParts> parts) : parts_(std::move(parts)) {}

  std::optional<SourceFile> reference(const RunContext& context) const override {
    if (!parts_->made.are_trusted(context)) return std::nullopt;
    return parts_->programs.program(parts_->references.first(context).value, context).value.source;
  }

  std::optional<std::string> small_input(std::uint64_t seed,
                                         const RunContext& context) const override {
    constexpr std::uint64_t sizes = 16;
    const auto size = static_cast<double>(1 + inputs::mix(seed, 0) % sizes);
    auto made = parts_->maker.draft({inputs::CaseRequest::Frame::small, size, seed}, context);
    return made ? std::optional(std::move(made->text)) : std::nullopt;
  }

  std::optional<inputs::Structure> structure_of(const std::string& input,
                                                const RunContext& context) const override {
    return parts_->maker.structure_of(input, context);
  }

  bool is_valid(const std::string& input, const RunContext& context) const override {
    return validate_input(parts_->programs, input, context).ok();
  }

 private:
  std::string stored(const std::string& name, const std::function<std::string()>& make,
                     const RunContext& context) const override {
    if (auto known = parts_->stored.fact(name, context.stop)) return std::move(*known);
    std::string made = make();
    parts_->stored.set_fact(name, made, context.stop);
    return made;
  }

  std::shared_ptr<const PackParts> parts_;
};

}  // namespace

std::shared_ptr<const HuntSupport> hunt_support_of(std::shared_ptr<const PackParts> parts) {
  return std::make_shared<PackHunt>(std::move(parts));
}

}  // namespace puri
