#include "problems/lesson/sketch.hpp"

namespace puri::lesson {
namespace {

using Key = std::vector<std::pair<doc::Tone, Text>>;

doc::Sheet::Entry cell_of(std::string word) {
  doc::Tone tone = word == "#" ? doc::Tone::wall : doc::Tone::plain;
  if (word.starts_with('[') || word.starts_with('<')) {
    tone = word.starts_with('[') ? doc::Tone::now : doc::Tone::near;
    word = word.substr(1, word.size() - 2);
  }
  return {word == "." ? "" : word, tone};
}

Key key_for(const std::string& sketch, const Entry& page) {
  Key key;
  if (contains(sketch, "[")) key.emplace_back(doc::Tone::now, page.text("now"));
  if (contains(sketch, "<")) key.emplace_back(doc::Tone::near, page.text("near"));
  return key;
}

doc::Sheet sheet_of(const Entry& figure, const Entry& page) {
  doc::Sheet sheet{.label = figure.text("title"),
                   .row_names = figure.texts("row_names"),
                   .key = key_for(figure.word("cells"), page)};
  if (figure.has("columns")) sheet.column_names = words_of(figure.word("columns"));
  for (const std::string& line : split(figure.word("cells"), '\n')) {
    auto& row = sheet.rows.emplace_back();
    for (const std::string& word : words_of(line)) row.push_back(cell_of(word));
  }
  return sheet;
}

doc::Graph::Vertex vertex_of(const std::string& word) {
  const Words name_and_note = split(word, '=');
  const auto [name, tone] = cell_of(name_and_note.front());
  return {name, name_and_note.size() > 1 ? name_and_note[1] : "", tone};
}

doc::Graph::Edge edge_of(const std::string& word) {
  const auto [text, tone] = cell_of(word);
  return {.from = std::stoul(text) - 1,
          .to = number_after(text, "-") - 1,
          .label = contains(text, ":") ? text.substr(text.find(':') + 1) : "",
          .is_current = tone == doc::Tone::now};
}

doc::Graph graph_of(const Entry& figure, const Entry& page) {
  const bool has_arrows = figure.has("arrows");
  doc::Graph graph{.label = figure.text("title"),
                   .form = has_arrows ? doc::Graph::Form::directed : doc::Graph::Form::undirected,
                   .key = key_for(figure.word("vertices"), page)};
  for (const std::string& word : words_of(figure.word("vertices")))
    graph.vertices.push_back(vertex_of(word));
  for (const std::string& word : words_of(figure.word(has_arrows ? "arrows" : "edges")))
    graph.edges.push_back(edge_of(word));
  return graph;
}

doc::Graph tree_of(const Entry& figure, const Entry& page) {
  doc::Graph tree{.label = figure.text("title"),
                  .form = doc::Graph::Form::tree,
                  .key = key_for(figure.word("tree"), page)};
  std::vector<std::size_t> ancestors;
  for (const std::string& line : split(figure.word("tree"), '\n')) {
    const Words words = words_of(line);
    ancestors.resize(line.find_first_not_of(' ') / 2);
    if (!ancestors.empty())
      tree.edges.push_back(
          {ancestors.back(), tree.vertices.size(), words.size() > 1 ? words[1] : ""});
    ancestors.push_back(tree.vertices.size());
    tree.vertices.push_back(vertex_of(words.front()));
  }
  return tree;
}

doc::Table table_of(const Text& sketch) {
  const Words english = split(sketch.en, '\n');
  const Words korean = split(sketch.ko, '\n');
  doc::Table table;
  for (std::size_t i = 0; i < english.size(); ++i) {
    std::vector<Text>& row = i == 0 ? table.header : table.rows.emplace_back();
    const Words translations = split(korean.at(i), '|');
    for (const std::string& cell : split(english[i], '|')) {
      const std::string translation(trim(translations.at(row.size())));
      row.emplace_back(std::string(trim(cell))).ko = translation;
    }
  }
  return table;
}

doc::Figure sketch_of(const Entry& figure, const Entry& page) {
  if (figure.has("table")) return table_of(figure.text("table"));
  if (figure.has("tree")) return tree_of(figure, page);
  if (figure.has("vertices")) return graph_of(figure, page);
  return sheet_of(figure, page);
}

}  // namespace

std::vector<doc::Figure> sketches_in(const Entry& step, const Entry& page) {
  const Words keys{"title", "cells",  "columns", "row_names", "vertices",
                   "edges", "arrows", "tree",    "table"};
  std::vector<doc::Figure> figures;
  for (const Entry& figure : step.entries("figures", keys))
    figures.push_back(sketch_of(figure, page));
  return figures;
}

}  // namespace puri::lesson
