#include "views/page/page_words.hpp"

#include "base/strings.hpp"

namespace puri {
namespace {

std::string without_sentences(std::string text, std::string_view start) {
  for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
    const std::size_t stop = text.find(". ", at);
    const std::size_t end = std::min(text.find('\n', at), text.size());
    text.erase(at, (stop < end ? stop + 2 : end) - at);
  }
  return std::string(trim_end(text));
}

std::string without_details(std::string text) {
  constexpr std::string_view closing = "›";
  for (auto at = text.find("‹"); at != std::string::npos; at = text.find("‹", at)) {
    const std::size_t end = text.find(closing, at);
    if (end == std::string::npos) break;
    if (at > 0 && text[at - 1] == ' ') --at;
    text.erase(at, end + closing.size() - at);
  }
  return text;
}

}  // namespace

Text without_terminal_advice(const Text& message) {
  Text words = without_sentences(message.en, "In a terminal");
  words.ko = without_sentences(message.ko, "터미널에서는");
  return words;
}

Text page_words(const Text& message) {
  Text words = without_terminal_advice(message);
  words.en = without_details(words.en);
  words.ko = without_details(words.ko);
  return words;
}

}  // namespace puri
