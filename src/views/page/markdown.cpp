#include "views/markdown.hpp"

#include "views/page/views.hpp"

namespace puri {
namespace {

Html nodes_html(const std::vector<markdown::Node>& nodes, const char* cell_name = "td");

Html marked_table_html(const markdown::Node& table) {
  Html rows;
  for (const markdown::Node& row : table.children)
    rows +=
        Html::element("tr", nodes_html(row.children, &row == table.children.data() ? "th" : "td"));
  return Html::element("div", {{"class", "wide-table"}, {"tabindex", "0"}},
                       Html::element("table", rows));
}

Html node_html(const markdown::Node& node, const char* cell_name) {
  using enum markdown::Kind;
  const auto within = [&](const char* name) {
    return Html::element(name, nodes_html(node.children));
  };
  switch (node.kind) {
    case text:
      return Html::text(node.text);
    case code:
      return Html::element("code", Html::text(node.text));
    case formula:
    case displayed_formula:
      // web/workbench/formulas.js draws it.
      return Html::element("span",
                           {{"class", node.kind == formula ? "formula" : "formula displayed"}},
                           Html::text(node.text));
    case strong:
      return within("strong");
    case link:
      return link_html(node.text, nodes_html(node.children));
    case line_break:
      return Html::text("\n");
    case paragraph:
      return within("p");
    case heading:
      return within("h2");
    case code_block:
      return Writer::block(node.text);
    case bullets:
      return within("ul");
    case numbers:
      return Html::element("ol", {{"start", node.text}}, nodes_html(node.children));
    case item:
      return within("li");
    case table:
      return marked_table_html(node);
    case row:
    case cell:
      return within(cell_name);
  }
  return {};
}

Html nodes_html(const std::vector<markdown::Node>& nodes, const char* cell_name) {
  Html html;
  for (const markdown::Node& node : nodes) html += node_html(node, cell_name);
  return html;
}

}  // namespace

Html link_html(const std::string& address, const Html& label) {
  if (!markdown::is_web_address(address)) return label;
  return Html::element("a", {{"href", address}, {"target", "_blank"}, {"rel", "noreferrer"}},
                       label);
}

Html markdown_html(std::string_view statement) {
  return Html::box("prose", nodes_html(markdown::parse(statement)));
}

}  // namespace puri
