#include "views/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <map>
#include <memory>
#include <mutex>

#include "base/unicode.hpp"
#include "views/shielding.hpp"

namespace puri::markdown {
namespace {

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Document document_of(const std::string& source) {
  // The library keeps the signs of its extensions in tables that all its parsers share.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_VALIDATE_UTF8), cmark_parser_free);
  for (const char* name : {"table", "autolink"})
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  cmark_parser_feed(parser.get(), source.data(), source.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

// Nothing for a node of which only the content counts.
std::optional<Kind> kind_of(cmark_node* node) {
  static const std::map<std::string_view, Kind> kinds{{"code", Kind::code},
                                                      {"strong", Kind::strong},
                                                      {"link", Kind::link},
                                                      {"image", Kind::link},
                                                      {"softbreak", Kind::line_break},
                                                      {"linebreak", Kind::line_break},
                                                      {"paragraph", Kind::paragraph},
                                                      {"heading", Kind::heading},
                                                      {"code_block", Kind::code_block},
                                                      {"list", Kind::bullets},
                                                      {"item", Kind::item},
                                                      {"table", Kind::table},
                                                      {"table_header", Kind::row},
                                                      {"table_row", Kind::row},
                                                      {"table_cell", Kind::cell}};
  if (cmark_node_get_list_type(node) == CMARK_ORDERED_LIST) return Kind::numbers;
  const auto kind = kinds.find(cmark_node_get_type_string(node));
  return kind == kinds.end() ? std::nullopt : std::optional(kind->second);
}

std::string own_text(cmark_node* node, const Shielded& source) {
  if (cmark_node_get_list_type(node) == CMARK_ORDERED_LIST)
    return std::to_string(cmark_node_get_list_start(node));
  const char* address = cmark_node_get_url(node);
  const char* text = address != nullptr ? address : cmark_node_get_literal(node);
  return text == nullptr ? "" : printable_lines(source.restored(text));
}

void add_text(cmark_node* node, const Shielded& source, std::vector<Node>& nodes) {
  for (const auto& [text, tex, is_displayed] : source.pieces_of(cmark_node_get_literal(node))) {
    if (tex.empty()) {
      nodes.push_back({Kind::text, printable_lines(text)});
    } else {
      nodes.push_back({is_displayed ? Kind::displayed_formula : Kind::formula,
                       printable_lines(replace_all(tex, "\n", " "))});
    }
  }
}

void add_children(cmark_node* parent, const Shielded& source, int depth, std::vector<Node>& nodes) {
  constexpr int deepest = 24;
  if (depth == deepest) return nodes.push_back({Kind::code_block, "…"});
  for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
       node = cmark_node_next(node)) {
    const cmark_node_type type = cmark_node_get_type(node);
    const std::optional<Kind> kind = kind_of(node);
    if (type == CMARK_NODE_TEXT) {
      add_text(node, source, nodes);
    } else if (!kind || (kind == Kind::link && !is_web_address(own_text(node, source)))) {
      add_children(node, source, depth + 1, nodes);
    } else {
      Node& own = nodes.emplace_back(Node{*kind, own_text(node, source)});
      if (type == CMARK_NODE_IMAGE) own.children.push_back({Kind::text, "[🖼] "});
      add_children(node, source, depth + 1, own.children);
    }
  }
}

}  // namespace

std::vector<Node> parse(std::string_view statement) {
  const Shielded source = shielded(statement.substr(0, longest_statement));
  std::vector<Node> blocks;
  add_children(document_of(source.source).get(), source, 0, blocks);
  if (statement.size() > longest_statement) blocks.push_back({.children = {{Kind::text, "…"}}});
  return blocks;
}

bool is_web_address(std::string_view address) {
  return address.starts_with("https://") || address.starts_with("http://");
}

}  // namespace puri::markdown
