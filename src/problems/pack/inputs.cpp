#include <memory>

#include "base/unicode.hpp"
#include "problems/pack/generator.hpp"
#include "problems/pack/parts.hpp"
#include "problems/pack/problem.hpp"
#include "problems/pack/texts.hpp"
#include "problems/pack/validator.hpp"

namespace puri {
namespace {

std::string bytes_of(const InputFile& file) {
  return read_all(file.open(InputFile::Until::end), file.name, largest_input);
}

class PackInputs final : public InputSpace {
 public:
  explicit PackInputs(std::shared_ptr<const PackParts> parts) : parts_(std::move(parts)) {}

  Reply<Generated> generate(std::uint64_t seed, double size,
                            const RunContext& context) const override {
    // A generator takes no size, but single generators are there for the largest cases.
    const bool has_single = !parts_->programs.files.single_generators.empty();
    const bool has_seeded = !parts_->programs.files.generators.empty();
    if (size > 0 || !has_seeded) {
      Reply<Generated> made = parts_->maker.generate(seed, size, context);
      const bool is_bettered = has_single && size >= 1 && !made.value.full_size;
      if (made.ok() && !is_bettered) return made;
    }
    const bool single = has_single && (!has_seeded || size >= 0.5);
    if (!single && !has_seeded) return broken();
    const auto& singles = parts_->programs.files.single_generators;
    const Recipe recipe = single ? Recipe{singles[seed % singles.size()].file}
                                 : recipe_for(parts_->programs.files, seed);
    Reply<std::string> input = generate_input(parts_->programs, recipe, context);
    if (!input.ok()) return input;
    return Generated{std::move(input.value), single};
  }

  Reply<Generated> scaled(std::uint64_t seed, double size,
                          const RunContext& context) const override {
    const inputs::Family* family = inputs::family_of(seed);
    Reply<Generated> made = family != nullptr ? parts_->maker.generate(*family, size, context)
                                              : parts_->maker.generate(seed, size, context);
    if (made.value.items == 0) return broken();
    return made;
  }

  Reply<Simplify> simplifier(const RunContext& context) const override {
    if (parts_->programs.files.output_only) return rejected(msg::no_input());
    if (parts_->programs.files.references.empty())
      return rejected(msg::shrinking_needs_reference());
    if (!has_validator(parts_->programs, context).ok())
      return rejected(msg::shrinking_needs_validator());
    return parts_->maker.simplifier(context);
  }

  Response validate(const InputFile& file, const RunContext& context) const override {
    if (Response built = has_validator(parts_->programs, context); !built.ok()) return built;
    return in_validators_words(validate_input(parts_->programs, bytes_of(file), context));
  }

  Reply<CleanInput> clean(const InputFile& file, const RunContext& context) const override {
    return clean_for_pack(parts_->programs, file, context);
  }

 private:
  std::shared_ptr<const PackParts> parts_;
};

}  // namespace

Response in_validators_words(Response response) {
  // A format points at the place, and speaks for itself.
  if (response.status == Status::rejected && !response.location)
    response.reason = msg::validator_refuses(response.reason);
  return response;
}

std::string plain_text_of(const InputFile& file) { return as_whole_lines(as_utf8(bytes_of(file))); }

Reply<CleanInput> clean_for_pack(const PackPrograms& programs, const InputFile& file,
                                 const RunContext& context) {
  Reply<std::string> input = admit(programs, plain_text_of(file), context);
  if (!input.ok()) return in_validators_words(input);
  return {CleanInput{std::move(input.value)}, input.caveats};
}

std::shared_ptr<const InputSpace> inputs_of(std::shared_ptr<const PackParts> parts) {
  return std::make_shared<PackInputs>(std::move(parts));
}

}  // namespace puri
