#pragma once

#include "inputs/format/syntax.hpp"

namespace puri::formats {

/// The text of a format, from which the parsers take one piece after another. Blanks and comments
/// before a piece are passed over, and line ends are not.
class Scanner {
 public:
  /// The text must outlive it.
  explicit Scanner(std::string_view text) : text_(text) {}

  /// Where the next piece starts, and all from there on.
  std::size_t place();
  std::string_view rest() { return text_.substr(place()); }
  [[nodiscard]] std::string_view since(std::size_t start) const {
    return text_.substr(start, at_ - start);
  }
  void skip(std::size_t bytes) { at_ += bytes; }

  /// These take it if it comes next.
  bool takes(std::string_view symbol);
  bool takes_keyword(std::string_view keyword);
  void expect(std::string_view symbol);

  /// The name that comes next, which may be empty. It is not taken.
  std::string_view next_name();
  /// The text between quotes, if a quote comes next.
  std::optional<std::string> quoted();

  [[noreturn]] void refuse(const Text& why) { refuse_at(place(), why); }
  [[noreturn]] void refuse_at(std::size_t at, const Text& why) const {
    throw fault_at(text_, at, why);
  }

  /// Keeps the parsers from recursing without end.
  struct Deeper {
    explicit Deeper(Scanner& scanner);
    Deeper(const Deeper&) = delete;
    Deeper& operator=(const Deeper&) = delete;
    ~Deeper() { --depth; }

    int& depth;
  };

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace puri::formats
