#include "views/page/html.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

#include "base/embedded.hpp"
#include "base/strings.hpp"
#include "views/explanation_texts.hpp"
#include "views/page/page_words.hpp"

namespace puri {

EmbeddedFiles web_files();

namespace {

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char c : text) {
    switch (c) {
      case '&':
        markup += "&amp;";
        break;
      case '<':
        markup += "&lt;";
        break;
      case '>':
        markup += "&gt;";
        break;
      case '"':
        markup += "&quot;";
        break;
      default:
        markup += c;
    }
  }
  return markup;
}

std::string in_base64(const std::vector<Bytef>& bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const std::size_t at = bit / 8;
    const unsigned pair = bytes[at] << 8U | (at + 1 < bytes.size() ? bytes[at + 1] : 0U);
    text += digits[pair >> (10 - bit % 8) & 63U];
  }
  return text;
}

std::string bundle(std::string_view name) {
  return std::string(find_file(web_files(), name).value());
}

Html with_code(std::string_view words) {
  if (std::ranges::count(words, '`') % 2 != 0) return Html::text(words);
  Html html;
  bool is_code = false;
  for (const std::string& part : split(words, '`')) {
    html += is_code ? Html::element("code", Html::text(part)) : Html::text(part);
    is_code = !is_code;
  }
  return html;
}

}  // namespace

Html Html::text(std::string_view text) { return Html(escaped(text)); }

Html Html::element(std::string_view name, std::initializer_list<Attribute> attributes,
                   const Html& content) {
  std::string markup = "<" + std::string(name);
  for (const auto& [key, value] : attributes) {
    markup.append(" ").append(key).append("=\"").append(escaped(value)).append("\"");
  }
  if (name == "input" || name == "meta") return Html(markup + ">");
  return Html(markup + ">" + content.markup_ + "</" + std::string(name) + ">");
}

Html Html::box(const std::string& classes, const Html& content) {
  return element("div", {{"class", classes}}, content);
}

Html Html::data(std::string_view json) {
  return element("script", {{"type", "application/json"}}, Html(replace_all(json, "<", "\\u003c")));
}

Html Html::packed_data(std::string_view json) {
  uLongf size = compressBound(json.size());
  std::vector<Bytef> bytes(size);
  if (compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(json.data()), json.size()) !=
      Z_OK)
    throw std::bad_alloc();
  bytes.resize(size);
  return element("script", {{"type", "application/zlib"}}, Html(in_base64(bytes)));
}

std::string Html::page(const Text& title, Locale locale) const {
  const Writer writer{locale};
  const Html header = element(
      "header", element("p", {{"class", "brand"}}, text("puri 풀이")) +
                    element("h1", writer.say(title)) +
                    element("button", {{"id", "theme"}, {"class", "scripted"}, {"type", "button"}},
                            writer.say(msg::switch_theme())));
  return std::string("<!doctype html>\n<html lang=\"") + (locale == Locale::ko ? "ko" : "en") +
         R"(">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
)" + element("title", writer.say(title + " · puri")).markup_ +
         "\n<style>\n" + bundle("page.css") + "</style>\n</head>\n<body>\n" + header.markup_ +
         "\n<main>" + markup_ + "</main>\n<script type=\"module\">\n" + bundle("page.js") +
         "</script>\n</body>\n</html>\n";
}

Html Writer::message(const Text& text) const { return with_code(page_words(text).in(locale)); }

Html Writer::paragraphs(const Text& text) const {
  Html html;
  for (const std::string& line : split(page_words(text).in(locale), '\n')) {
    if (!line.empty()) html += Html::element("p", with_code(trim_end(line)));
  }
  return html;
}

Html Writer::section(const std::string& id, const Text& title, const Html& body) const {
  return Html::element("section", {{"id", id}}, Html::element("h2", say(title)) + body);
}

Html Writer::titled(const std::string& classes, const Text& title, const Html& body) const {
  return Html::box(classes, Html::element("h3", say(title)) + body);
}

Html Writer::legend(const Text& text) const {
  return Html::element("p", {{"class", "legend"}}, say(text));
}

Html Writer::block(std::string_view text) {
  // A parser drops the first newline of a <pre>, and a leading blank line may be the point.
  return Html::element("pre", {{"tabindex", "0"}}, Html::text("\n") + Html::text(text));
}

}  // namespace puri
