#include "inputs/mutate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>

#include "base/random.hpp"
#include "inputs/resize.hpp"
#include "inputs/symbols.hpp"

namespace puri::inputs {
namespace {

using Values = std::vector<std::int64_t>;

template <class Items>
auto random_item(const Items& items, Random& random) {
  return items[random.below(items.size())];
}

std::int64_t plus(std::int64_t number, std::int64_t step) {
  constexpr std::int64_t far = INT64_MAX - 100;
  return std::clamp(number, -far, far) + step;
}

class Mutator {
 public:
  Mutator(const Structure& structure, std::uint64_t seed, const Constants& constants)
      : structure_(structure), constants_(constants), random_(seed), draft_(structure) {}

  std::optional<std::string> run() {
    // One change often keeps an input valid where several would not, but few faults need just one.
    constexpr int most_changes = 4;
    const bool resizes = !structure_.lists.empty() && random_.one_in(5);
    for (int left = random_.between(resizes ? 0 : 1, random_.between(1, most_changes)); left > 0;
         --left)
      change_field();
    if (resizes) resize(structure_.lists[random_.below(structure_.lists.size())]);
    return structure_.write(draft_);
  }

 private:
  // Small, at a bound, beside a constant, or of any number of digits.
  std::int64_t notable(Range bounds) {
    const auto first = std::ranges::lower_bound(constants_.numbers, bounds.low);
    const std::span within(first, std::ranges::upper_bound(constants_.numbers, bounds.high));
    const std::int64_t step = random_.one_in(2) ? 0 : random_.sign();
    switch (random_.below(6)) {
      case 0:
        return bounds.clamp(plus(random_.one_in(2) ? bounds.low : bounds.high, step));
      case 1:
        return bounds.clamp(random_.between(-3, 9));
      case 2:
      case 3:
        if (!within.empty()) return bounds.clamp(plus(random_item(within, random_), step));
        [[fallthrough]];
      default:
        return bounds.clamp(plus(patterned(bounds), step));
    }
  }

  std::int64_t patterned(Range bounds) {
    const std::uint64_t reach = std::bit_width(bounds.width());
    const std::uint64_t digits = random_.one_in(2) ? reach : random_.below(reach + 1);
    const std::int64_t power = std::int64_t{1} << std::min<std::uint64_t>(digits, 62);
    const std::int64_t any = random_.between<std::int64_t>(0, power - 1);
    const auto root = static_cast<std::int64_t>(std::sqrt(any));
    const std::int64_t sign = bounds.low < 0 ? random_.sign() : 1;
    const std::int64_t round = std::llround(std::pow(10, std::floor(std::log10(any + 1))));
    const std::int64_t number =
        sign * random_item(std::array{any, any, power / 2, root * root, round, any / round * round},
                           random_);
    return bounds.clamp(number) == number ? number : bounds.at(any);
  }

  // A number of the input, or now and then a constant.
  std::int64_t operand() {
    if (!constants_.numbers.empty() && random_.one_in(4))
      return random_item(constants_.numbers, random_);
    return random_item(draft_.numbers, random_);
  }

  // Programs test sums, differences and multiples of their numbers, which chance seldom makes
  // equal.
  std::int64_t related(Range bounds) {
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      const __int128_t one = operand();
      const __int128_t other = operand();
      const __int128_t third = random_.one_in(3) ? operand() : 0;
      const __int128_t factor = random_.one_in(2) ? other : random_.between(2, 5);
      const std::array results{one + other + third, one - other + third, one * factor + third,
                               factor == 0 ? one : one / factor};
      const __int128_t result =
          random_item(results, random_) + (random_.one_in(3) ? random_.sign() : 0);
      if (result >= bounds.low && result <= bounds.high) return static_cast<std::int64_t>(result);
    }
    return notable(bounds);
  }

  std::int64_t other_value(const Symbols& symbols, std::int64_t old) {
    if (symbols.are_letters) {
      // A word may have letters that this one lacks, while a grid seldom does.
      const bool is_new = random_.one_in(symbols.width > 0 ? 64 : 8);
      return is_new ? std::clamp<std::int64_t>(old + random_.sign(), '!', '~')
                    : random_item(symbols.values, random_);
    }
    if (random_.one_in(5)) return random_item(symbols.values, random_);
    if (random_.one_in(3)) return symbols.bounds.clamp(plus(old, random_.between(-3, 3)));
    return random_.one_in(3) ? related(symbols.bounds) : notable(symbols.bounds);
  }

  // From an alphabet and with a density of its own.
  void redraw(Symbols& symbols) {
    constexpr std::size_t most_kinds = 5;
    const std::vector<bool> fixed = fixed_cells(symbols);
    Values kinds = common_values(symbols, fixed);
    if (kinds.empty()) return;
    const bool has_few = symbols.are_letters || symbols.bounds.width() < most_symbols;
    // Other kinds for a map would most likely be its marks.
    const bool is_map = has_few && symbols.width > 0;
    if (!has_few || kinds.size() > most_kinds || kinds.size() == 1 ||
        random_.one_in(is_map ? 16 : 4)) {
      kinds.resize(random_.between<std::size_t>(1, most_kinds));
      const std::int64_t centre = other_value(symbols, symbols.values[0]);
      const bool are_close = !symbols.are_letters && random_.one_in(2);
      for (std::int64_t& kind : kinds)
        kind = are_close ? symbols.bounds.clamp(plus(centre, random_.between(-4, 4)))
                         : other_value(symbols, centre);
    }
    Values urn;
    for (const std::int64_t kind : kinds) urn.insert(urn.end(), random_.between(1, 10), kind);
    for (std::size_t i = 0; i < fixed.size(); ++i) {
      if (!fixed[i]) symbols.values[i] = random_item(urn, random_);
    }
    if (random_.one_in(2)) scatter_marks(fixed, symbols.values);
  }

  void scatter_marks(const std::vector<bool>& fixed, Values& values) {
    for (std::size_t mark = 0; mark < values.size(); ++mark) {
      if (!fixed[mark] || values[mark] == values[0]) continue;
      const std::size_t to = random_.below(values.size());
      if (!fixed[to]) std::swap(values[mark], values[to]);
    }
  }

  void change_run(Values& values) {
    const std::size_t one = random_.below(values.size());
    const std::size_t other = random_.below(values.size());
    std::span run(values);
    if (random_.one_in(2)) run = run.first(std::max(one, other) + 1).subspan(std::min(one, other));
    switch (random_.below(4)) {
      case 0:
        std::ranges::sort(run);
        break;
      case 1:
        std::ranges::reverse(run);
        break;
      case 2:
        std::ranges::fill(run, std::int64_t{values[one]});
        break;
      default:  // so that it reads the same both ways
        std::ranges::reverse_copy(run.first(run.size() / 2), run.last(run.size() / 2).begin());
    }
  }

  void change_symbols(Symbols& symbols) {
    Values& values = symbols.values;
    const std::vector<bool> fixed = fixed_cells(symbols);
    const auto place = [&] {
      std::size_t at = random_.below(values.size());
      // A mark may move, and a wall all round may not.
      for (int turn = 0; turn < 8 && fixed[at] && values[at] == values[0]; ++turn)
        at = random_.below(values.size());
      return at;
    };
    const std::size_t one = place();
    const std::size_t kind = values.size() == 1 ? 0 : random_.below(10);
    if (kind < 4) {
      values[one] = other_value(symbols, values[one]);
    } else if (kind < 6) {
      std::swap(values[one], values[place()]);
    } else if (kind < 9 || fixed[0]) {
      redraw(symbols);
    } else {
      change_run(values);
    }
  }

  // From another of its field or from anywhere, since many faults need two values to be equal.
  void copy_value(std::size_t to, const std::vector<std::size_t>& field) {
    const std::size_t from = field.size() > 1 && random_.one_in(2)
                                 ? random_item(field, random_)
                                 : random_.below(structure_.scalars.size());
    if (structure_.scalars[from].kind != structure_.scalars[to].kind) return;
    if (structure_.scalars[to].kind == Scalar::Kind::number) {
      draft_.set_number(to, draft_.numbers[from]);
    } else if (structure_.scalars[to].choices == structure_.scalars[from].choices) {
      draft_.texts[to] = draft_.text_of(from);
    }
  }

  void change_length(std::size_t scalar) {
    std::string word = draft_.text_of(scalar);
    if (word.empty()) return;
    const std::size_t from = random_.below(word.size());
    const std::size_t length = 1 + random_.below(random_.one_in(2) ? 2 : word.size());
    const std::size_t to = random_.below(word.size() + 1);
    const std::string piece = !constants_.words.empty() && random_.one_in(3)
                                  ? random_item(constants_.words, random_)
                                  : word.substr(from, length);
    if (random_.one_in(4) && length < word.size()) {
      word.erase(from, length);
    } else {
      word = random_.one_in(8) ? piece : word.insert(to, piece);
    }
    draft_.texts[scalar] = std::move(word);
  }

  void change_field() {
    // Of two fields it takes the larger, so that lists change more often than lone numbers.
    std::vector<std::size_t> free;
    for (std::size_t i = 0; i < structure_.fields.size(); ++i) {
      const std::vector<std::size_t>& field = structure_.fields[i];
      if (!field.empty() && !structure_.scalars[field[0]].is_count) free.push_back(i);
    }
    if (free.empty()) return;
    const std::size_t one = random_item(free, random_);
    const std::size_t other = random_item(free, random_);
    const std::size_t field =
        structure_.fields[one].size() < structure_.fields[other].size() ? other : one;
    const std::size_t scalar = random_item(structure_.fields[field], random_);
    Symbols symbols = symbols_of(draft_, field);
    // A validator that puri cannot read may state no bounds, so numbers keep the size they have.
    if (structure_.is_guessed && !symbols.are_letters && !symbols.values.empty()) {
      const auto [least, most] = std::ranges::minmax(symbols.values);
      symbols.bounds = {std::min<std::int64_t>(least, 0), std::max<std::int64_t>(most, 9)};
    }
    const bool is_grid = symbols.width > 0 && symbols.values.size() > 2 * symbols.width;
    if (symbols.values.empty() || random_.one_in(is_grid ? 20 : 6)) {
      copy_value(scalar, structure_.fields[field]);
    } else if (symbols.are_letters && random_.one_in(is_grid ? 20 : 3)) {
      change_length(scalar);
    } else {
      change_symbols(symbols);
      set_symbols(field, symbols.values, draft_);
    }
  }

  // Mostly longer, since small inputs are where a search starts.
  void resize(const List& list) {
    const std::size_t item = random_.below(std::max<std::size_t>(list.length, 1));
    if (random_.one_in(4) && list.length > list.least) {
      const auto neighbour = static_cast<std::int64_t>(item > 0 ? item - 1 : 1);
      return merge_items(
          list, Removal({{item, item + 1}}), [&](std::int64_t) { return neighbour; }, draft_);
    }
    // A number that only bounds others has a list too, which may be billions long.
    constexpr std::size_t most_repeated = 64;
    const std::size_t repeated =
        random_.one_in(3) ? std::clamp<std::size_t>(item, 1, most_repeated) : 1;
    for (std::size_t back = 0; back < repeated; ++back) repeat_item(list, item - back, draft_);
  }

  const Structure& structure_;
  const Constants& constants_;
  Random random_;
  Draft draft_;
};

}  // namespace

std::optional<std::string> mutate(const Structure& structure, std::uint64_t seed,
                                  const Constants& constants) {
  return Mutator(structure, seed, constants).run();
}

}  // namespace puri::inputs
