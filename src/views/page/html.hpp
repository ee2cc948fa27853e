#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace puri {

/// Markup. Text can get into it only by being escaped.
class Html {
 public:
  struct Attribute {
    std::string_view name;
    std::string value;
  };

  Html() = default;
  static Html text(std::string_view text);
  static Html element(std::string_view name, std::initializer_list<Attribute> attributes,
                      const Html& content = {});
  static Html element(std::string_view name, const Html& content) {
    return element(name, {}, content);
  }
  /// A `<div>` of those classes.
  static Html box(const std::string& classes, const Html& content = {});
  /// JSON for the page's script, in a form that cannot end its element.
  static Html data(std::string_view json);
  /// The same for much of it: compressed by zlib, and in Base64.
  static Html packed_data(std::string_view json);

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html left, const Html& right) {
    left += right;
    return left;
  }

  [[nodiscard]] const std::string& markup() const { return markup_; }

  /// A whole file that needs no network: this as its body, with the style and script of web/.
  [[nodiscard]] std::string page(const Text& title, Locale locale) const;

 private:
  explicit Html(std::string markup) : markup_(std::move(markup)) {}

  std::string markup_;
};

/// Builds the common pieces of a page in one language.
struct Writer {
  Locale locale;

  [[nodiscard]] Html say(const Text& text) const { return Html::text(text.in(locale)); }
  /// Its `page_words`, with code for what stands in backticks.
  [[nodiscard]] Html message(const Text& text) const;
  /// One `<p>` for each line of a message that is not empty.
  [[nodiscard]] Html paragraphs(const Text& text) const;
  [[nodiscard]] Html section(const std::string& id, const Text& title, const Html& body) const;
  /// A box with a small heading.
  [[nodiscard]] Html titled(const std::string& classes, const Text& title, const Html& body) const;
  /// A line in small print.
  [[nodiscard]] Html legend(const Text& text) const;
  /// Preformatted text that a keyboard can scroll.
  [[nodiscard]] static Html block(std::string_view text);
};

}  // namespace puri
