#include "problems/pack/stored_cases.hpp"

#include "system/packing.hpp"

namespace puri {

void each_field(Is<Case> auto& test, auto& visit) {
  visit(test.input, test.answer, test.kind, test.full_size, test.made_from);
}

namespace {

// Past this, reading a case back would hold too many copies of it in memory.
constexpr std::size_t largest_stored = 32 << 20;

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

std::optional<Case> StoredCases::find(const std::string& name, const Stop& stop) const {
  const Shelf* stored = shelf(stop);
  const auto text = stored != nullptr ? stored->get(digest({name})) : std::nullopt;
  return text ? unpacked<Case>(*text) : std::nullopt;
}

std::optional<Case> StoredCases::find(const std::string& name, const std::string& family,
                                      const Make& make, const Stop& stop) const {
  std::optional<Case> found = find(name, stop);
  if (!found) return std::nullopt;
  const auto repeats = [&] {
    const Reply<Case> again = make();
    const bool is_same = is_sound(again) && packed(again.value) == packed(*found);
    if (!is_same) shelf(stop)->clear();
    return is_same;
  };
  if (!repeats_.get(family, repeats, stop)) return std::nullopt;
  return found;
}

bool StoredCases::add(const std::string& name, const Reply<Case>& test, const Stop& stop) const {
  const Shelf* stored = shelf(stop);
  return stored != nullptr && is_sound(test) &&
         test.value.input.size() + test.value.answer.size() <= largest_stored &&
         !has_changed_since(opened_, programs_.files) &&
         stored->put(digest({name}), packed(test.value));
}

std::optional<std::string> StoredCases::fact(const std::string& name, const Stop& stop) const {
  const Shelf* stored = shelf(stop);
  return stored != nullptr ? stored->get(digest({"fact", name})) : std::nullopt;
}

void StoredCases::set_fact(const std::string& name, std::string text, const Stop& stop) const {
  const Shelf* stored = shelf(stop);
  if (stored != nullptr && !has_changed_since(opened_, programs_.files))
    stored->put(digest({"fact", name}), std::move(text));
}

}  // namespace puri
