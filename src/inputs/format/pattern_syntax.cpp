#include "base/strings.hpp"
#include "inputs/format/parse.hpp"
#include "inputs/format/texts.hpp"
#include "inputs/values/pattern.hpp"

namespace puri::formats {
namespace {

// Blanks and `#` are ordinary characters here, so it takes the bytes itself.
class PatternReader {
 public:
  PatternReader(Item& item, Scanner& scanner, const Surroundings& around)
      : pieces_(item.pattern),
        scanner_(scanner),
        around_(around),
        start_(scanner.place()),
        text_(scanner.rest()) {}

  void read() {
    pieces_.emplace_back();
    int groups = 0;
    for (char last = '/', next = take('/'); next != '/'; last = next, next = take('/')) {
      const bool repeats = contains("{*+?", {&next, 1});
      if (repeats && (contains("/(|{*+?", {&last, 1}) || (last == ')' && next != '?')))
        refuse_last(msg::cannot_be_repeated());
      groups += next == '(' ? 1 : next == ')' ? -1 : 0;
      if (groups < 0) refuse_last(msg::never_opened());
      if (next == '[') {
        characters();
      } else if (next == '{') {
        lengths();
      } else {
        add_character(next, false);
      }
    }
    if (groups > 0) refuse_last(msg::symbol_expected(")"));
    if (at_ == 2) refuse_last(msg::word_expected());
    catch_up();
  }

 private:
  [[noreturn]] void refuse_last(const Text& why) const {
    scanner_.refuse_at(start_ + at_ - 1, why);
  }
  void catch_up() { scanner_.skip(at_ - scanner_.since(start_).size()); }
  void add(std::string_view text) { pieces_.back().text += text; }

  char take(char opening) {
    if (at_ == text_.size() || text_[at_] == '\n')
      scanner_.refuse_at(start_ + (opening == '/' ? 0 : text_.rfind(opening, at_)),
                         msg::never_closed(opening));
    const char next = text_[at_++];
    if (next < ' ' || next > '~') refuse_last(msg::pattern_is_ascii());
    return next;
  }

  void add_character(char next, bool is_in_class) {
    if (next != '\\') return add(next == ' ' ? "\\ " : std::string(1, next));
    const char escaped = take('/');
    if (escaped == 'd') return add(is_in_class ? "0-9" : "[0-9]");
    if (std::isalnum(escaped) != 0) refuse_last(msg::unknown_escape());
    add(std::string{'\\', escaped});
  }

  void characters() {
    add("[");
    const std::size_t first = at_;
    for (char next = take('['); next != ']'; next = take('[')) add_character(next, true);
    add("]");
    const std::string& text = pieces_.back().text;
    const std::size_t opening = text.rfind('[');
    if (at_ == first + 1 || inputs::parse_pattern(text.substr(opening))[0][0].characters.empty())
      refuse_last(msg::class_is_empty());
  }

  void lengths() {
    catch_up();
    add("{");
    do {
      const std::size_t place = scanner_.place();
      Expr length = parse_number(scanner_, around_);
      if (length.decimals > 0) scanner_.refuse_at(place, msg::length_is_real());
      const bool is_second = pieces_.back().text == ",";
      pieces_.back().length = std::move(length);
      pieces_.push_back({!is_second && scanner_.takes(",") ? "," : "}"});
    } while (pieces_.back().text == ",");
    scanner_.expect("}");
    at_ = scanner_.since(start_).size();
  }

  std::vector<PatternPiece>& pieces_;
  Scanner& scanner_;
  const Surroundings& around_;
  std::size_t start_;
  std::string_view text_;
  std::size_t at_ = 1;
};

}  // namespace

void parse_pattern_of(Item& item, Scanner& scanner, const Surroundings& around) {
  item.kind = Item::Kind::pattern;
  PatternReader(item, scanner, around).read();
  item.takes_line = std::ranges::any_of(
      item.pattern, [](const PatternPiece& piece) { return contains(piece.text, "\\ "); });
  if (item.takes_line && item.is_list()) scanner.refuse_at(item.at, msg::spaces_in_list());
}

}  // namespace puri::formats
