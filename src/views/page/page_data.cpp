#include <algorithm>
#include <map>

#include "base/json.hpp"
#include "views/explanation_texts.hpp"
#include "views/page/views.hpp"

namespace puri {
namespace {

Json texts_json(const std::vector<Text>& texts, Locale locale) {
  Json list = Json::array();
  for (const Text& text : texts) list.push_back(text.in(locale));
  return list;
}

Json figure_json(const doc::Rings& figure, Locale locale) {
  Json rings = Json::array();
  for (const doc::Ring& ring : figure.rings) {
    rings.push_back(Json::array({ring.label.in(locale), ring.cells, ring.turned, ring.arrow,
                                 ring.link, ring.chosen ? 1 : 0, ring.note.in(locale)}));
  }
  return {{"type", "rings"}, {"faces", figure.faces}, {"rings", rings}};
}

Json figure_json(const doc::Grid& grid, Locale locale) {
  Json marks = Json::array();
  for (const doc::Cell& cell : grid.marks) marks.push_back({cell.row, cell.column});
  const auto& window = grid.window;
  return {{"type", "grid"},
          {"label", grid.label.in(locale)},
          {"rows", grid.rows},
          {"faults", grid.faults},
          {"margin", grid.margin},
          {"window",
           window ? Json{window->corner.row, window->corner.column, window->rows, window->columns}
                  : Json()},
          {"marks", marks}};
}

Json figure_json(const doc::Bar& bar, Locale locale) {
  Json segments = Json::array();
  for (const doc::Segment& segment : bar.segments) {
    segments.push_back({{"label", segment.label.in(locale)},
                        {"content", segment.content.in(locale)},
                        {"range", segment.range},
                        {"letters", segment.letters}});
  }
  return {{"type", "bar"},        {"label", bar.label.in(locale)},
          {"segments", segments}, {"marked", bar.marked_segment},
          {"mark", bar.mark},     {"markLabel", bar.mark_label}};
}

Json figure_json(const doc::Table& table, Locale locale) {
  Json rows = Json::array();
  for (const auto& row : table.rows) rows.push_back(texts_json(row, locale));
  return {{"type", "table"}, {"header", texts_json(table.header, locale)}, {"rows", rows}};
}

Json key_json(const std::vector<std::pair<doc::Tone, Text>>& meanings, Locale locale) {
  Json key = Json::array();
  for (const auto& [tone, meaning] : meanings) key.push_back({tone, meaning.in(locale)});
  return key;
}

Json figure_json(const doc::Graph& graph, Locale locale) {
  constexpr std::array forms{"undirected", "directed", "tree"};
  Json vertices = Json::array();
  for (const auto& [name, note, tone] : graph.vertices)
    vertices.push_back(Json::array({name, note, tone}));
  Json edges = Json::array();
  for (const auto& [from, to, label, is_current] : graph.edges)
    edges.push_back(Json::array({from, to, label, is_current}));
  return {{"type", "graph"},
          {"label", graph.label.in(locale)},
          {"form", forms.at(static_cast<std::size_t>(graph.form))},
          {"vertices", vertices},
          {"edges", edges},
          {"key", key_json(graph.key, locale)},
          {"currentEdge", msg::current_edge().in(locale)}};
}

Json figure_json(const doc::Sheet& sheet, Locale locale) {
  Json rows = Json::array();
  Json tones = Json::array();
  for (const auto& row : sheet.rows) {
    Json& texts = rows.emplace_back(Json::array());
    std::string digits;
    for (const auto& [text, tone] : row) {
      texts.push_back(text);
      digits += std::to_string(static_cast<int>(tone));
    }
    tones.push_back(digits);
  }
  return {{"type", "sheet"},
          {"label", sheet.label.in(locale)},
          {"rowNames", texts_json(sheet.row_names, locale)},
          {"columnNames", sheet.column_names},
          {"rows", rows},
          {"tones", tones},
          {"key", key_json(sheet.key, locale)},
          {"ifEmpty", msg::empty_sheet().in(locale)}};
}

Json any_figure_json(const doc::Figure& figure, Locale locale) {
  return std::visit([&](const auto& kind) { return figure_json(kind, locale); }, figure);
}

Json figures_json(const std::vector<doc::Figure>& figures, Locale locale) {
  Json list = Json::array();
  for (const doc::Figure& figure : figures) list.push_back(any_figure_json(figure, locale));
  return list;
}

bool is_ascii(const std::string& text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

// How to get from `before` to `after`, which differ. web/changes.js applies it:
//   [value]          this value instead
//   [offset, text]   overwrite part of a string
//   {key: change}    change these members of an object or array
//   anything else    this number, string or null instead
Json change(const Json& before, const Json& after) {
  const bool same_shape = before.type() == after.type() && before.size() == after.size();
  if (same_shape && after.is_string()) {
    const auto& old_text = before.get_ref<const std::string&>();
    const auto& text = after.get_ref<const std::string&>();
    if (text.size() < 16 || text.size() != old_text.size() || !is_ascii(old_text + text))
      return after;
    const auto first = std::ranges::mismatch(text, old_text).in1;
    const auto last = std::mismatch(text.rbegin(), text.rend(), old_text.rbegin()).first.base();
    return Json::array({first - text.begin(), std::string(first, last)});
  }
  if (!after.is_structured()) return after;
  Json whole = Json::array({after});
  if (!same_shape) return whole;
  Json members = Json::object();
  auto old_member = before.begin();
  for (const auto& [key, member] : after.items()) {
    if (after.is_object() && old_member.key() != key) return whole;
    if (*old_member != member) members[key] = change(*old_member, member);
    ++old_member;
  }
  return members;
}

}  // namespace

std::string steps_data(const std::vector<doc::Step>& steps, Locale locale) {
  // Questions repeat from step to step, so each is stored once.
  std::map<std::string, std::size_t> question_numbers;
  Json questions = Json::array();
  Json changes = Json::array();
  Json previous;
  for (const doc::Step& step : steps) {
    Json quiz;
    if (step.quiz) {
      const std::string& question = step.quiz->question.in(locale);
      const auto [entry, is_new] = question_numbers.emplace(question, questions.size());
      if (is_new) questions.push_back(question);
      quiz = Json::array({entry->second, texts_json(step.quiz->choices, locale), step.quiz->right});
    }
    Json frame{{"figures", figures_json(step.figures, locale)},
               {"quizFigures", figures_json(step.quiz_figures, locale)},
               {"legend", step.legend.in(locale)},
               {"code", step.code},
               {"quiz", quiz}};
    changes.push_back(change(previous, frame));
    previous = std::move(frame);
  }
  return dump({{"questions", questions}, {"changes", changes}});
}

Html figure_html(const doc::Figure& figure, Locale locale) {
  return Html::box("figures", Html::data(dump(any_figure_json(figure, locale))));
}

}  // namespace puri
