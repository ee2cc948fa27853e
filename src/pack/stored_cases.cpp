#include "pack/stored_cases.hpp"

namespace puri {
namespace {

// Past this, reading a case back would hold too many copies of it in memory.
constexpr std::size_t largest_stored = 32 << 20;
constexpr const char* seed_limit_name = "seed-limit";

// The input, the answer, and a last line with the kind and the size of the input.
std::string text_of(const Case& test) {
  std::string text;
  text.reserve(test.input.size() + test.answer.size() + 64);
  return std::move(text.append(test.input)
                       .append(test.answer)
                       .append("\n" + std::to_string(static_cast<int>(test.kind)) + " ")
                       .append(std::to_string(test.input.size())));
}

Case case_of(std::string text) {
  const std::size_t end = text.rfind('\n');
  const Words numbers = words_of(text.substr(end));
  const std::size_t size = std::stoull(numbers.at(1));
  std::string answer = text.substr(size, end - size);
  text.resize(size);
  return {std::move(text), std::move(answer), static_cast<CaseKind>(std::stoi(numbers.at(0)))};
}

bool is_sound(const Reply<Case>& test) { return test.ok() && test.caveats.empty(); }

}  // namespace

const Shelf* StoredCases::shelf(const Stop& stop) const {
  const auto open = [&]() -> std::unique_ptr<Shelf> {
    try {
      const std::string key =
          digest({"cases", digest_of_puri(), opened_.version, programs_.setup()});
      return std::make_unique<Shelf>(programs_.toolbox.cache(), key, stop);
    } catch (const SystemError&) {
      return nullptr;
    }
  };
  return shelf_.get(open, stop).get();
}

std::optional<Case> StoredCases::find(const std::string& name, const std::string& family,
                                      const Make& make, const Stop& stop) const {
  const Shelf* stored = shelf(stop);
  std::optional<std::string> text = stored != nullptr ? stored->get(digest({name})) : std::nullopt;
  if (!text) return std::nullopt;
  const auto repeats = [&] {
    const Reply<Case> again = make();
    const bool is_same = is_sound(again) && text_of(again.value) == *text;
    if (!is_same) stored->clear();
    return is_same;
  };
  if (!repeats_.get(family, repeats, stop)) return std::nullopt;
  return case_of(std::move(*text));
}

bool StoredCases::add(const std::string& name, const Reply<Case>& test, const Stop& stop) const {
  const Shelf* stored = shelf(stop);
  return stored != nullptr && is_sound(test) &&
         test.value.input.size() + test.value.answer.size() <= largest_stored &&
         !has_changed_since(opened_, programs_.files) &&
         stored->put(digest({name}), text_of(test.value));
}

std::optional<std::uint64_t> StoredCases::seed_limit(const Stop& stop) const {
  const Shelf* stored = shelf(stop);
  const auto text = stored != nullptr ? stored->get(seed_limit_name) : std::nullopt;
  return text ? std::optional(std::stoull(*text)) : std::nullopt;
}

void StoredCases::set_seed_limit(std::uint64_t seed, const Stop& stop) const {
  if (const Shelf* stored = shelf(stop)) stored->put(seed_limit_name, std::to_string(seed));
}

}  // namespace puri
