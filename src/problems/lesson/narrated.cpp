#include "problems/lesson/narrated.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problems/lesson/texts.hpp"

namespace puri::lesson {
namespace {

void require_sense(bool holds) {
  if (!holds) throw UsageError(msg::narration_unreadable());
}

template <typename Integer>
bool is_a(const Json& json) {
  if (json.is_number_unsigned()) return std::in_range<Integer>(json.get<std::uint64_t>());
  return json.is_number_integer() && std::in_range<Integer>(json.get<std::int64_t>());
}

std::size_t count_in(const Json& json) {
  require_sense(is_a<std::size_t>(json));
  return json.get<std::size_t>();
}

std::string word_in(const Json& json) { return printable(json.get_ref<const std::string&>()); }

// Each piece is some text, and perhaps two words of which one must agree with it.
std::string sentence_in(const Json& pieces, Locale locale) {
  std::string sentence;
  for (const Json& piece : pieces) {
    const std::string value = word_in(piece.at(0));
    const std::string choices = word_in(piece.at(1));
    sentence += value + (contains(choices, "/") ? agreeing_word(locale, value, choices) : "");
  }
  return sentence;
}

Text text_in(const Json& json) {
  Text text = sentence_in(json.at("en"), Locale::en);
  text.ko = sentence_in(json.at("ko"), Locale::ko);
  return text;
}

doc::Tone tone_in(const Json& json) {
  require_sense(json >= 0 && json <= static_cast<int>(doc::Tone::done));
  return static_cast<doc::Tone>(json.get<int>());
}

std::vector<std::pair<doc::Tone, Text>> key_in(const Json& figure) {
  std::vector<std::pair<doc::Tone, Text>> key;
  for (const Json& meaning : figure.at("key"))
    key.emplace_back(tone_in(meaning.at(0)), text_in(meaning.at(1)));
  return key;
}

doc::Sheet sheet_in(const Json& json) {
  doc::Sheet sheet{text_in(json.at("title"))};
  if (json.at("is_part")) sheet.label = msg::part_of(sheet.label);
  for (const Json& name : json.at("row_names")) sheet.row_names.push_back(text_in(name));
  for (const Json& name : json.at("column_names")) sheet.column_names.push_back(word_in(name));
  for (const Json& row : json.at("rows")) {
    auto& entries = sheet.rows.emplace_back();
    for (const Json& cell : row) entries.push_back({word_in(cell.at(0)), tone_in(cell.at(1))});
    require_sense(entries.size() == sheet.rows.front().size() &&
                  (sheet.column_names.empty() || sheet.column_names.size() == entries.size()));
  }
  require_sense(sheet.row_names.empty() || sheet.row_names.size() == sheet.rows.size());
  sheet.key = key_in(json);
  return sheet;
}

doc::Graph graph_in(const Json& json) {
  using enum doc::Graph::Form;
  const Json& form = json.at("form");
  doc::Graph graph{.label = text_in(json.at("title")),
                   .form = form == "tree"       ? tree
                           : form == "directed" ? directed
                                                : undirected,
                   .key = key_in(json)};
  if (json.at("is_part")) graph.label = msg::part_of(graph.label);
  for (const Json& vertex : json.at("vertices"))
    graph.vertices.push_back({word_in(vertex.at(0)), word_in(vertex.at(1)), tone_in(vertex.at(2))});
  for (const Json& each : json.at("edges")) {
    const doc::Graph::Edge& edge = graph.edges.emplace_back(doc::Graph::Edge{
        count_in(each.at(0)), count_in(each.at(1)), word_in(each.at(2)), each.at(3).get<bool>()});
    require_sense(std::max(edge.from, edge.to) < graph.vertices.size() &&
                  (graph.form != tree || edge.from < edge.to));
  }
  return graph;
}

doc::Figure figure_in(const Json& json) {
  if (json.contains("vertices")) return graph_in(json);
  return sheet_in(json);
}

doc::Field field_in(const std::string& name, const Json& value) {
  require_sense(name != "kind" && name != "text");
  if (is_a<std::int64_t>(value)) return {name, value.get<std::int64_t>()};
  // A field has no place for other numbers, so they become text.
  if (value.is_number()) return {name, value.dump()};
  if (value.is_string()) return {name, value.get<std::string>()};
  require_sense(value.is_array());
  if (std::ranges::all_of(value, is_a<int>)) return {name, value.get<std::vector<int>>()};
  const auto is_pair = [](const Json& json) {
    return json.size() == 2 && std::ranges::all_of(json, is_a<int>);
  };
  if (std::ranges::all_of(value, is_pair))
    return {name, value.get<std::vector<std::array<int, 2>>>()};
  Words words;
  for (const Json& element : value)
    words.push_back(element.is_number() ? element.dump() : element.get<std::string>());
  return {name, words};
}

doc::Quiz quiz_in(const Json& json) {
  doc::Quiz quiz{text_in(json.at("question")), {}, count_in(json.at("right"))};
  for (const Json& choice : json.at("choices")) quiz.choices.push_back(text_in(choice));
  require_sense(quiz.right < quiz.choices.size());
  return quiz;
}

doc::Step step_in(const Json& json) {
  doc::Step step{.kind = word_in(json.at("kind")),
                 .text = text_in(json.at("text")),
                 .legend = text_in(json.at("legend")),
                 .code = word_in(json.at("tag"))};
  for (const auto& [name, value] : json.at("fields").items())
    step.fields.push_back(field_in(name, value));
  for (const Json& figure : json.at("figures")) step.figures.push_back(figure_in(figure));
  if (!json.at("quiz").is_null()) step.quiz = quiz_in(json.at("quiz"));
  return step;
}

void require_even(bool holds) {
  if (!holds) throw UsageError(msg::uneven_state());
}

doc::Board board_in(const Json& json) {
  doc::Board board;
  for (const Json& row : json) {
    auto& marks = board.emplace_back();
    for (const Json& mark : row)
      marks.push_back(is_a<std::int64_t>(mark) ? doc::Mark(mark.get<std::int64_t>())
                                               : word_in(mark));
    require_even(!marks.empty() && marks.size() == board.front().size());
  }
  require_even(!board.empty());
  return board;
}

doc::StatePart part_in(const Json& json) {
  using enum doc::StatePart::Shape;
  const Json& shape = json.at("shape");
  require_sense(is_a<std::int16_t>(json.at("first")));
  return {text_in(json.at("name")),
          shape == "value"  ? value
          : shape == "list" ? list
                            : table,
          json.at("first").get<int>()};
}

doc::Checkpoints run_in(const Json& json) {
  doc::Checkpoints run{.settles = json.at("settles").get<bool>(),
                       .has_any_order = json.at("any_order").get<bool>(),
                       .is_cut = json.at("is_cut").get<bool>()};
  for (const Json& part : json.at("parts")) run.parts.push_back(part_in(part));
  require_sense(json.at("all").size() <= doc::most_checkpoints);
  for (const Json& each : json.at("all")) {
    doc::Checkpoint& checkpoint = run.all.emplace_back(doc::Checkpoint{
        count_in(each.at("phase")), count_in(each.at("turn")), text_in(each.at("title"))});
    if (run.all.size() == 1) checkpoint.title = msg::at_the_start();
    require_sense(each.at("boards").size() == run.parts.size());
    for (const Json& rows : each.at("boards")) {
      const doc::Board& board = checkpoint.boards.emplace_back(board_in(rows));
      const doc::Board& first = run.all.front().boards[checkpoint.boards.size() - 1];
      require_even(board.size() == first.size() && board[0].size() == first[0].size());
    }
  }
  return run;
}

}  // namespace

std::vector<doc::Checkpoints> checkpoints_in(std::string_view told, std::size_t runs) {
  const std::optional<Json> json = parse_json(told);
  require_sense(json && json->is_array() && json->size() == runs);
  try {
    std::vector<doc::Checkpoints> all;
    for (const Json& run : *json) all.push_back(run_in(run));
    return all;
  } catch (const Json::exception&) {
    throw UsageError(msg::narration_unreadable());
  }
}

doc::Explanation explanation_in(std::string_view told) {
  const std::optional<Json> json = parse_json(told);
  require_sense(json.has_value());
  try {
    doc::Explanation explanation;
    for (const Json& step : json->at("steps")) explanation.steps.push_back(step_in(step));
    if (explanation.steps.empty()) throw UsageError(msg::no_step_told());
    if (const Json& cut = json->at("cut_after"); !cut.is_null())
      explanation.omitted = msg::steps_left_out(count_in(cut));
    return explanation;
  } catch (const Json::exception&) {
    throw UsageError(msg::narration_unreadable());
  }
}

}  // namespace puri::lesson
