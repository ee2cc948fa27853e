#include "problems/imports/html_text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>

#include "base/text.hpp"

namespace puri {
namespace {

bool is_among(GumboTag tag, std::initializer_list<GumboTag> tags) {
  return std::ranges::count(tags, tag) > 0;
}

std::string last_line_of(std::string_view text) {
  text = trim_end(text);
  return std::string(text.substr(text.rfind('\n') + 1));
}

// MathJax keeps a formula three times: drawn, as MathML, and last as the TeX that was written.
bool is_tex_copy(const void* child) {
  const auto& node = *static_cast<const GumboNode*>(child);
  const GumboAttribute* names = node.type == GUMBO_NODE_ELEMENT
                                    ? gumbo_get_attribute(&node.v.element.attributes, "class")
                                    : nullptr;
  return names != nullptr && contains(names->value, "mjx-copytext");
}

void add_text(const GumboNode& node, int depth, HtmlText& page) {
  constexpr int deepest = 100;
  std::string& text = page.text;
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) text += node.v.text.text;
  if (node.type != GUMBO_NODE_ELEMENT || depth == deepest) return;
  const GumboTag tag = node.v.element.tag;
  if (is_among(tag, {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE})) return;
  if (tag == GUMBO_TAG_TABLE) page.tables.push_back({last_line_of(text)});
  if (tag == GUMBO_TAG_TR && !page.tables.empty()) page.tables.back().rows.emplace_back();
  const bool is_block =
      is_among(tag, {GUMBO_TAG_P, GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4,
                     GUMBO_TAG_H5, GUMBO_TAG_H6, GUMBO_TAG_PRE, GUMBO_TAG_TABLE});
  // A paragraph that starts a list's item stays on the line of its bullet.
  const bool starts_item = node.parent->type == GUMBO_NODE_ELEMENT &&
                           node.parent->v.element.tag == GUMBO_TAG_LI && text.ends_with("- ");
  if (is_block && !starts_item) text += "\n\n";
  text += tag == GUMBO_TAG_SUP   ? "^"
          : tag == GUMBO_TAG_SUB ? "_"
          : tag == GUMBO_TAG_LI  ? "- "
          : tag == GUMBO_TAG_IMG ? "[🖼]"
                                 : "";

  const std::size_t start = text.size();
  std::span children(node.v.element.children.data, node.v.element.children.length);
  if (!children.empty() && is_tex_copy(children.back())) children = children.last(1);
  for (void* child : children) add_text(*static_cast<GumboNode*>(child), depth + 1, page);
  // 2^n+1 would say another thing than 2^(n+1).
  if (tag == GUMBO_TAG_SUP && text.find_first_of("+-*/", start + 1) != std::string::npos)
    text.insert(start, "(") += ')';

  const bool has_row = !page.tables.empty() && !page.tables.back().rows.empty();
  if (has_row && is_among(tag, {GUMBO_TAG_TD, GUMBO_TAG_TH}))
    page.tables.back().rows.back().emplace_back(trim(text.substr(start)));
  if (has_row && tag == GUMBO_TAG_TR) {
    const Words& cells = page.tables.back().rows.back();
    text.resize(start);
    text += join({cells.begin(), cells.end()}, " | ").en;
  }
  if (is_block) text += "\n\n";
}

// No more than one empty line in a row.
std::string tightened(const std::string& text) {
  std::string tight;
  for (const std::string& line : split(trim(text), '\n')) {
    if (!trim(line).empty() || !tight.ends_with("\n\n")) tight.append(trim_end(line)) += '\n';
  }
  return tight;
}

}  // namespace

HtmlText text_of_html(const std::string& html) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  HtmlText page;
  add_text(*parsed->root, 0, page);
  page.text = tightened(page.text);
  return page;
}

}  // namespace puri
