#include "trace/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/json.hpp"
#include "base/strings.hpp"

namespace puri::trace {
namespace {

constexpr int deepest_value = 64;

std::string without_escapes(std::string_view word) {
  std::string text;
  for (std::size_t sign = word.find('%'); sign != std::string::npos && sign + 2 < word.size();
       sign = word.find('%')) {
    unsigned byte = '?';
    std::from_chars(word.data() + sign + 1, word.data() + sign + 3, byte, 16);
    text.append(word.substr(0, sign)).push_back(static_cast<char>(byte));
    word.remove_prefix(sign + 3);
  }
  return text.append(word);
}

void add_escaped(std::string& spelling, std::string_view text) {
  for (const unsigned char byte : text) {
    if (byte > ' ' && byte < 0x7F && byte != '%') {
      spelling += static_cast<char>(byte);
    } else {
      spelling += fmt::format("%{:02X}", byte);
    }
  }
}

// The program can write to the recorder's channel too, and a number goes into JSON as it is.
bool is_json_number(std::string_view word) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (digits.empty() || !is_digit(digits.front())) return false;
  if (std::ranges::all_of(digits, is_digit)) return digits.size() == 1 || digits.front() != '0';
  // The library would stop reading at a NUL.
  return word.find_first_not_of("0123456789+-.eE") == std::string_view::npos && Json::accept(word);
}

bool read_value(std::string_view word, std::string_view& rest, Value& value, int depth);

bool read_items(std::string_view& rest, Value& value, int depth) {
  for (std::string_view word = take_word(rest); word != "]"; word = take_word(rest)) {
    if (word.starts_with('*') || word.starts_with('+')) {
      std::from_chars(word.data() + 1, word.data() + word.size(),
                      word.front() == '*' ? value.length : value.more);
    } else if (!read_value(word, rest, value.items.emplace_back(), depth + 1)) {
      return false;
    }
  }
  const std::size_t count = value.items.size();
  value.length = count == 0 || value.has_keys() ? count : std::max(value.length, count);
  return !value.has_keys() || count % 2 == 0;
}

bool read_value(std::string_view word, std::string_view& rest, Value& value, int depth) {
  if (word.empty() || depth > deepest_value) return false;
  const char sign = word.front();
  if (sign == '[') {
    if (word.size() < 2 || !contains("altqdshemr", word.substr(1, 1))) return false;
    value.kind = static_cast<Kind>(word[1]);
    value.text = without_escapes(word.substr(2));
    return read_items(rest, value, depth);
  }
  if (contains("!N?\"~", word.substr(0, 1))) {
    value.kind = static_cast<Kind>(sign);
    value.text = without_escapes(word.substr(1));
    return true;
  }
  value.kind = Kind::number;
  value.text = word;
  return is_json_number(word);
}

void add_spelling(std::string& spelling, const Value& value) {
  if (value.has_items()) spelling += '[';
  if (value.kind != Kind::number) spelling += static_cast<char>(value.kind);
  add_escaped(spelling, value.text);
  if (!value.has_items()) return;
  for (const Value& item : value.items) add_spelling(spelling += ' ', item);
  if (value.length > value.items.size()) spelling += fmt::format(" *{}", value.length);
  if (value.more > 0) spelling += fmt::format(" +{}", value.more);
  spelling += " ]";
}

}  // namespace

Value& Value::open(std::size_t index) {
  // One more, so that the last item still stands for the rest.
  const std::size_t needed = std::min(index + 2, length);
  if (needed > items.size()) items.resize(needed, Value(items.back()));
  return items[index];
}

bool operator==(const Value& a, const Value& b) {
  if (a.kind != b.kind || a.text != b.text || a.length != b.length || a.more != b.more)
    return false;
  for (std::size_t i = 0; i < std::max(a.items.size(), b.items.size()); ++i) {
    if (a.at(i) != b.at(i)) return false;
  }
  return true;
}

std::optional<Value> parse_value(std::string_view text) {
  Value value;
  const std::string_view first = take_word(text);
  if (!read_value(first, text, value, 0) || !take_word(text).empty()) return std::nullopt;
  return value;
}

std::string spelling_of(const Value& value) {
  std::string spelling;
  add_spelling(spelling, value);
  return spelling;
}

std::optional<std::int64_t> whole_number_of(const Value& value) {
  if (value.kind != Kind::number) return std::nullopt;
  std::int64_t number = 0;
  const char* end = value.text.data() + value.text.size();
  const auto [stop, error] = std::from_chars(value.text.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

const Value* find_part(const Value& whole, const Path& path) {
  const Value* part = &whole;
  for (const std::size_t index : path) {
    if (index >= part->length) return nullptr;
    part = &part->at(index);
  }
  return part;
}

std::size_t length_before_run(const Value& list) {
  std::size_t length = list.items.size();
  while (length > 0 && list.items[length - 1] == list.items.back()) --length;
  return length;
}

}  // namespace puri::trace
