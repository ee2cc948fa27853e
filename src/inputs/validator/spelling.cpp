#include "inputs/validator/spelling.hpp"

#include <array>
#include <utility>

namespace puri::inputs {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

std::string preferred(const std::string& characters, Alphabet alphabet) {
  constexpr std::size_t nearly_all = 90;
  // Such a class stands for a rule that the validator does not spell out.
  if (alphabet == Alphabet::any && characters.size() >= nearly_all) alphabet = Alphabet::lower;
  if (alphabet == Alphabet::any) return characters;
  const auto [first, last] = alphabet == Alphabet::lower   ? std::array{'a', 'z'}
                             : alphabet == Alphabet::upper ? std::array{'A', 'Z'}
                                                           : std::array{'0', '9'};
  std::string kept;
  for (const char character : characters) {
    if (first <= character && character <= last) kept += character;
  }
  return kept.empty() ? characters : kept;
}

// The pieces share what their least lengths leave.
std::vector<std::int64_t> piece_lengths(const Form& form, std::int64_t length) {
  std::vector<std::int64_t> lengths;
  lengths.reserve(form.size());
  for (const Piece& piece : form) lengths.push_back(piece.least);
  for (std::int64_t left = std::min(length, longest(form)) - shortest(form); left > 0;) {
    const std::int64_t share = std::max<std::int64_t>(1, left / std::ssize(form));
    for (std::size_t i = form.size(); i-- > 0;) {
      const std::int64_t more = std::min({share, left, form[i].most - lengths[i]});
      lengths[i] += more;
      left -= more;
    }
  }
  return lengths;
}

// The index in the digits of the alphabet, so that no two texts are the same.
void spell_index(std::string& text, const Piece& piece, std::int64_t length, std::uint64_t& index) {
  for (std::int64_t i = 0; i < length; ++i) {
    text += piece.characters[index % piece.characters.size()];
    index /= piece.characters.size();
  }
}

std::string spaced_digits(std::int64_t count, std::uint64_t luck) {
  std::string text;
  for (std::int64_t i = 0; i < count; ++i)
    text.append(i > 0 ? " " : "") += decimal_digits[1 + mix(luck, i) % 9];
  return text;
}

// A validator seldom says so, but no statement means a line to start or end with a space, or to
// have two in a row.
void remove_odd_spaces(std::string& text, std::string_view characters) {
  if (characters.size() < 2 || characters.front() != ' ') return;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ' ' && (i == 0 || i + 1 == text.size() || text[i - 1] == ' '))
      text[i] = characters[1];
  }
}

}  // namespace

std::string with_decimals(std::int64_t units, int decimals) {
  std::string digits = std::to_string(units);
  if (decimals == 0) return digits;
  const std::size_t sign = units < 0 ? 1 : 0;
  while (std::cmp_less_equal(digits.size() - sign, decimals)) digits.insert(sign, "0");
  return digits.insert(digits.size() - decimals, ".");
}

Pattern narrowed(Pattern pattern, Alphabet alphabet, Extent extent) {
  for (Form& form : pattern) {
    for (Piece& piece : form) {
      if (extent == Extent::word) std::erase(piece.characters, ' ');
      if (extent == Extent::character) piece.least = piece.most = 1;
      piece.characters = preferred(piece.characters, alphabet);
    }
    std::erase_if(form, [](const Piece& piece) { return piece.characters.empty(); });
  }
  return pattern;
}

Range lengths_of(const Pattern& pattern) {
  Range lengths{endless, 0};
  for (const Form& form : pattern)
    lengths = {std::min(lengths.low, shortest(form)), std::max(lengths.high, longest(form))};
  return lengths;
}

std::string_view main_characters(const Pattern& pattern) {
  const Piece* main = nullptr;
  for (const Form& form : pattern) {
    for (const Piece& piece : form) {
      if (main == nullptr || std::pair(piece.most, piece.characters.size()) >
                                 std::pair(main->most, main->characters.size()))
        main = &piece;
    }
  }
  return main == nullptr ? std::string_view() : main->characters;
}

std::string draw_text(const Rule& rule, const Pattern& pattern, std::int64_t length,
                      Position position, Memory& memory) {
  if (rule.alphabet == Alphabet::spaced_digits) return spaced_digits(length, position.luck);
  const Rule choice{.policy = suits_characters(rule.policy) ? rule.policy : Policy::random};
  const Form& form = pattern[draw(choice, {0, std::ssize(pattern) - 1}, position, memory)];
  const std::vector<std::int64_t> lengths = piece_lengths(form, length);

  // The characters of a longer text are a list of their own.
  const std::uint64_t luck = position.luck;
  auto index = static_cast<std::uint64_t>(position.index);
  const bool is_list = longest(form) > 1;
  std::string text;
  for (std::size_t i = 0; i < form.size(); ++i) {
    const std::string& characters = form[i].characters;
    if (rule.policy == Policy::distinct && is_list) {
      spell_index(text, form[i], lengths[i], index);
      continue;
    }
    for (std::int64_t at = 0; at < lengths[i]; ++at) {
      if (is_list) {
        position.index = position.column = at;
        position.count = position.width = lengths[i];
        position.luck = mix(luck, text.size());
      }
      text += characters[draw(rule, {0, std::ssize(characters) - 1}, position, memory)];
    }
    // It is most likely a number.
    const bool is_free = form[i].least < form[i].most && rule.length_of == 0;
    if (characters == decimal_digits && is_free && form.size() == 1 && text.size() > 1)
      text.front() = std::max(text.front(), '1');
  }
  if (rule.length_of == 0) remove_odd_spaces(text, main_characters(pattern));
  return text;
}

}  // namespace puri::inputs
