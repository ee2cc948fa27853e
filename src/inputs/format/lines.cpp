#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "inputs/format/check.hpp"
#include "inputs/format/generate.hpp"
#include "inputs/format/notations.hpp"
#include "inputs/format/row_text.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {
namespace {

// A group leaves that to its first field.
bool opens_line(const Item& item, std::size_t level) {
  return item.kind != Item::Kind::group &&
         (item.counts.size() == 2 ? level == 1 : item.starts_line && level == 0);
}

Text why_no_number(const Item& item) {
  if (item.spelling != Spelling::plain)
    return msg::not_a_moment(item.name, text_of_moment(0, item.spelling));
  return item.decimals > 0 ? msg::not_a_real(item.name) : msg::not_an_integer(item.name);
}

class LineReader {
 public:
  LineReader(const Format& format, std::string_view text)
      : untrimmed_(text),
        text_(trim_end(text)),
        scope_(format.slot_count),
        lines_left_(std::ssize(text)) {}

  Value whole(const Part& items) {
    Value input;
    row(items, input);
    require_line_end();
    if (at_ < text_.size()) refuse_at(at_ + 1, msg::more_than_the_format());
    return input;
  }

 private:
  [[noreturn]] void refuse_at(std::size_t at, const Text& why) const {
    throw fault_at(text_, at, why);
  }

  std::string_view rest_of_line() {
    at_ = std::min(text_.find_first_not_of(" \t\r", at_), text_.size());
    if (line_end_ < at_ || line_end_ == std::string_view::npos)
      line_end_ = std::min(text_.find('\n', at_), text_.size());
    return text_.substr(at_, line_end_ - at_);
  }

  void require_line_end() {
    if (!rest_of_line().empty()) refuse_at(at_, msg::line_should_end());
  }

  // Past the end there are a few empty lines, for empty lists.
  void open_line() {
    if (--lines_left_ < -2) refuse_at(at_, msg::ends_too_soon());
    if (!std::exchange(has_begun_, true)) return;
    require_line_end();
    at_ = std::min(at_ + 1, text_.size());
    const std::size_t feed = untrimmed_.find('\n', line_start_);
    line_start_ = feed == std::string_view::npos ? untrimmed_.size() : feed + 1;
  }

  // What the next item would find.
  std::string_view ahead(bool is_new_line) {
    const std::string_view rest = rest_of_line();
    if (!is_new_line || !has_begun_) return rest;
    const std::string_view next = text_.substr(std::min(line_end_ + 1, text_.size()));
    return trim(next.substr(0, next.find('\n')));
  }

  static const std::string* word_at(const Item& choice, std::string_view line) {
    const std::string* longest = nullptr;
    for (const std::string& word : choice.words) {
      const bool is_there = line.starts_with(word) &&
                            (word.empty() || contains(" \t\r", line.substr(word.size(), 1)));
      if (is_there && (longest == nullptr || word.size() > longest->size())) longest = &word;
    }
    return longest;
  }

  void row(const Part& part, Value& value) {
    value.items.resize(part.size());
    for (std::size_t i = 0; i < part.size(); ++i) {
      scope_.bind(part[i], value.items[i]);
      const bool is_closed =
          i + 1 < part.size() && part[i + 1].kind == Item::Kind::choice && !part[i + 1].is_list();
      list(part[i], value.items[i], 0, is_closed ? &part[i + 1] : nullptr);
    }
  }

  // Whether a list with no given length has another element. `closer` is the line that ends rows.
  bool goes_on(const Item& item, std::size_t level, const Item* closer) {
    if (!item.has_rows() || level == 1) return !rest_of_line().empty();
    const std::string_view line = ahead(true);
    if (closer != nullptr && std::ranges::count(closer->words, line) > 0) return false;
    return has_begun_ ? line_end_ < text_.size() : !text_.empty();
  }

  void list(const Item& item, Value& value, std::size_t level, const Item* closer) {
    if (opens_line(item, level)) open_line();
    rest_of_line();
    value.at = item.has_rows() && level == 0 && has_begun_ ? at_ + 1 : at_;
    if (++values_ > 2 * most_values) refuse_at(at_, msg::too_many_values(grouped(most_values)));
    if (level == item.counts.size()) return element(item, value);
    const auto lengths = scope_.lengths(item.counts[level]);
    if (!lengths) refuse_at(at_, msg::has_no_value(item.name));
    Indexes indexes(scope_);
    while (item.counts[level].most ? goes_on(item, level, closer)
                                   : std::ssize(value.items) < lengths->high) {
      indexes.set(level, value.items.size());
      list(item, value.items.emplace_back(), level + 1, nullptr);
    }
  }

  void element(const Item& item, Value& value) {
    if (item.kind == Item::Kind::group) return group(item, value);
    const std::string_view line = rest_of_line();
    const std::string* known = item.kind == Item::Kind::choice ? word_at(item, line) : nullptr;
    const std::string_view word = known != nullptr  ? line.substr(0, known->size())
                                  : item.takes_line ? trim_end(line)
                                                    : line.substr(0, line.find_first_of(" \t\r"));
    const bool may_be_empty =
        item.kind == Item::Kind::pattern && item.starts_line && !item.is_list();
    const Text name = item.name.empty() ? Text(printable(item.words[0])) : item.name;
    if (word.empty() && known == nullptr && !may_be_empty) refuse_at(at_, msg::is_missing(name));
    if (item.kind == Item::Kind::choice && known == nullptr)
      refuse_at(at_, msg::word_expected_here(
                         printable(join({item.words.begin(), item.words.end()}, ", ").en)));
    if (item.kind == Item::Kind::number) {
      number(item, word, value);
    } else {
      value.word = item.takes_line ? with_own_spaces(item, word) : word;
      if (known != nullptr) value.number = chosen(*known).number;
    }
    at_ += word.size();
  }

  // Spaces at the ends of a line are part of it where the pattern has room for them.
  std::string_view with_own_spaces(const Item& item, std::string_view trimmed) {
    std::string_view line = untrimmed_.substr(item.starts_line ? line_start_ : at_);
    line = line.substr(0, line.find('\n'));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line == trimmed || item.source) return trimmed;
    const inputs::Pattern* pattern = scope_.pattern(item);
    return pattern != nullptr && fits(*pattern, line) ? line : trimmed;
  }

  void number(const Item& item, std::string_view word, Value& value) {
    std::optional<Value> read = number_in(item, word);
    if (!read) refuse_at(at_, why_no_number(item));
    value.number = read->number;
    value.word = std::move(read->word);
    // A wrong count would otherwise show only as a line that is too short or too long.
    if (item.use != Item::Use::count || item.source) return;
    if (const auto fault = fault_of_number(scope_, item, value)) refuse_at(at_, fault->why);
  }

  void row_text(const Item& item, Value& value) {
    if (item.parts[0][0].starts_line) open_line();
    const std::string_view line = rest_of_line();
    const std::string_view text =
        has_spaced_text(item) ? trim_end(line) : line.substr(0, line.find_first_of(" \t\r"));
    std::optional<Value> read = row_of_text(item, text);
    if (!read) refuse_at(at_, msg::word_does_not_fit(item.name, shortened(printable(text), 30)));
    value = std::move(*read);
    value.at = at_;
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      value.items[i].at = at_;
      scope_.bind(item.parts[value.number][i], value.items[i]);
    }
    at_ += text.size();
  }

  void group(const Item& item, Value& value) {
    if (!item.texts.empty()) return row_text(item, value);
    if (item.parts.size() > 1) {
      const std::string_view line = ahead(item.parts[0][0].starts_line);
      const auto part = std::ranges::find_if(
          item.parts, [&](const Part& any) { return word_at(any[0], line) != nullptr; });
      if (part == item.parts.end())
        refuse_at(line.data() - text_.data(), msg::unknown_first_word(item.name));
      value.number = part - item.parts.begin();
    }
    row(item.parts[value.number], value);
    value.at = value.items.front().at;
  }

  std::string_view untrimmed_;
  std::string_view text_;
  std::size_t line_start_ = 0;
  Scope scope_;
  std::int64_t lines_left_;
  std::int64_t values_ = 0;
  std::size_t at_ = 0;
  std::size_t line_end_ = std::string_view::npos;
  bool has_begun_ = false;
};

class LineWriter {
 public:
  void row(const Part& part, const Value& value) {
    for (std::size_t i = 0; i < part.size(); ++i) list(part[i], value.items[i], 0);
  }

  std::string finish() {
    if (has_begun_) text_ += '\n';
    return std::move(text_);
  }

 private:
  void list(const Item& item, const Value& value, std::size_t level) {
    if (opens_line(item, level) && std::exchange(has_begun_, true)) text_ += '\n';
    if (level < item.counts.size()) {
      for (const Value& inner : value.items) list(item, inner, level + 1);
    } else if (!item.texts.empty()) {
      if (item.parts[0][0].starts_line && std::exchange(has_begun_, true)) text_ += '\n';
      add(text_of_row(item, value));
    } else if (item.kind == Item::Kind::group) {
      row(item.parts[value.number], value);
    } else {
      add(item.kind == Item::Kind::number ? text_of_number(item, value) : value.word);
    }
  }

  void add(std::string_view word) {
    if (!text_.empty() && text_.back() != '\n' && !word.empty()) text_ += ' ';
    text_ += word;
  }

  std::string text_;
  bool has_begun_ = false;
};

}  // namespace

Value read_lines(const Format& format, std::string_view text) {
  return LineReader(format, text).whole(format.items);
}

std::string write_lines(const Format& format, const Value& input) {
  LineWriter writer;
  writer.row(format.items, input);
  return writer.finish();
}

}  // namespace puri::formats
