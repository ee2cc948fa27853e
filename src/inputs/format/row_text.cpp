#include "inputs/format/row_text.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {
namespace {

using Pieces = std::vector<TextPiece>;

Pieces spaced_fields(const Part& part) {
  Pieces pieces;
  for (std::size_t i = 0; i < part.size(); ++i) pieces.push_back({i == 0 ? "" : " ", i});
  return pieces;
}

// As in "{a} {h:02}". `at` is the place of its quote.
Pieces pieces_of(std::string_view text, const Part& part, Scanner& scanner, std::size_t at) {
  constexpr std::int64_t most_digits = 20;
  Pieces pieces;
  for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    if (close == std::string::npos) scanner.refuse_at(at, msg::never_closed('{'));
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    const std::string_view name = inside.substr(0, inside.find(':'));
    const auto field = std::ranges::find(part, name, &Item::name);
    if (name.empty() || field == part.end())
      scanner.refuse_at(at, msg::no_such_field(printable(name)));
    const std::string_view padding = inside.substr(name.size());
    const std::int64_t digits =
        integer_in(padding.substr(std::min<std::size_t>(padding.size(), 2))).value_or(0);
    const bool can_pad = field->kind == Item::Kind::number && digits > 0 && digits <= most_digits;
    if (!padding.empty() && (!padding.starts_with(":0") || !can_pad))
      scanner.refuse_at(at, msg::bad_padding());
    pieces.push_back({std::string(text.substr(0, open)), field - part.begin(),
                      static_cast<std::size_t>(digits)});
    text.remove_prefix(close + 1);
  }
  pieces.push_back({std::string(text)});
  for (std::size_t i = 0; i < part.size(); ++i) {
    if (std::ranges::count(pieces, std::optional(i), &TextPiece::field) != 1)
      scanner.refuse_at(at, msg::field_not_once(part[i].name));
  }
  return pieces;
}

std::string text_of_one(const Item& field, const Value& value, std::size_t digits) {
  if (field.kind == Item::Kind::group) return text_of_row(field, value);
  if (field.kind != Item::Kind::number) return value.word;
  std::string text = text_of_number(field, value);
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  return text.insert(sign, digits - std::min(digits, text.size()), '0');
}

std::optional<Value> one_of_text(const Item& field, std::string_view text) {
  if (field.kind == Item::Kind::group) return row_of_text(field, text);
  if (field.kind == Item::Kind::pattern) return Value{.word = std::string(text)};
  if (field.kind == Item::Kind::choice) {
    if (std::ranges::count(field.words, text) == 0) return std::nullopt;
    return chosen(std::string(text));
  }
  std::string plain(text);
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  while (field.spelling == Spelling::plain && plain.size() > sign + 1 && plain[sign] == '0' &&
         plain[sign + 1] != '.')
    plain.erase(sign, 1);
  return number_in(field, plain);
}

std::optional<Value> field_of_text(const Item& field, std::string_view text) {
  if (!field.is_list()) return one_of_text(field, text);
  Value list;
  for (const std::string& word : words_of(text)) {
    auto element = one_of_text(field, word);
    if (!element) return std::nullopt;
    list.items.push_back(std::move(*element));
  }
  return list;
}

// How much of the text is the piece's field. `next` is null for the last piece.
std::size_t extent_of(const Item& field, const TextPiece& piece, const TextPiece* next,
                      std::string_view text) {
  if (next == nullptr || (!next->field && next->text.empty())) return text.size();
  if (const auto moment = field.spelling != Spelling::plain ? moment_at(text) : std::nullopt)
    return moment->bytes;
  std::size_t longest = 0;
  for (const std::string& word : field.words) {
    if (text.starts_with(word)) longest = std::max(longest, word.size());
  }
  if (longest > 0 && !field.is_list()) return longest;
  if (!next->text.empty()) return text.find(next->text, 1);
  // Nothing stands between it and the next field, so a number ends where its digits do.
  if (field.kind != Item::Kind::number) return text.find_first_of("0123456789");
  return piece.digits > 0 ? piece.digits : text.find_first_not_of("0123456789", 1);
}

std::optional<Value> row_as(const Part& part, const Pieces& pieces, std::string_view text) {
  Value row{.items = std::vector<Value>(part.size())};
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const TextPiece& piece = pieces[i];
    if (!text.starts_with(piece.text)) return std::nullopt;
    text.remove_prefix(piece.text.size());
    if (!piece.field) continue;
    const Item& field = part[*piece.field];
    const TextPiece* next = i + 1 < pieces.size() ? &pieces[i + 1] : nullptr;
    const std::string_view own = text.substr(0, extent_of(field, piece, next, text));
    auto value = field_of_text(field, own);
    if (!value) return std::nullopt;
    row.items[*piece.field] = std::move(*value);
    text.remove_prefix(own.size());
  }
  return row;
}

}  // namespace

void parse_row_texts(Item& group, Scanner& scanner) {
  const std::size_t at = scanner.place();
  if (group.kind != Item::Kind::group || !group.texts.empty())
    scanner.refuse(msg::as_needs_group());
  for (const Part& part : group.parts) {
    for (const Item& field : part) {
      if (field.counts.size() > 1 || (field.kind == Item::Kind::group && field.texts.empty()))
        scanner.refuse_at(field.at, msg::too_deep_for_text());
    }
  }
  if (scanner.takes_keyword("words")) {
    for (const Part& part : group.parts) group.texts.push_back(spaced_fields(part));
    return;
  }
  const std::optional<std::string> text = scanner.quoted();
  if (!text || group.parts.size() > 1) scanner.refuse_at(at, msg::text_expected());
  group.texts.push_back(pieces_of(*text, group.parts[0], scanner, at));
}

bool has_spaced_text(const Item& group) {
  for (std::size_t i = 0; i < group.texts.size(); ++i) {
    const auto has_space = [](const TextPiece& piece) { return contains(piece.text, " "); };
    const auto is_spaced = [](const Item& field) {
      return field.is_list() || field.takes_line || has_spaced_text(field);
    };
    if (std::ranges::any_of(group.texts[i], has_space) ||
        std::ranges::any_of(group.parts[i], is_spaced))
      return true;
  }
  return false;
}

std::string text_of_row(const Item& group, const Value& row) {
  std::string text;
  for (const TextPiece& piece : group.texts[row.number]) {
    text += piece.text;
    if (!piece.field) continue;
    const Item& field = group.parts[row.number][*piece.field];
    const char* gap = "";
    each_element(row.items[*piece.field], field.counts.size(), [&](const Value& element) {
      text += std::exchange(gap, " ") + text_of_one(field, element, piece.digits);
    });
  }
  return text;
}

std::optional<Value> row_of_text(const Item& group, std::string_view text) {
  for (std::size_t i = 0; i < group.parts.size(); ++i) {
    std::optional<Value> row = row_as(group.parts[i], group.texts[i], text);
    if (row) row->number = static_cast<std::int64_t>(i);
    if (row && text_of_row(group, *row) == text) return row;
  }
  return std::nullopt;
}

}  // namespace puri::formats
