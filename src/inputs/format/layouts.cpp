#include <functional>
#include <map>
#include <span>

#include "inputs/format/propose.hpp"
#include "inputs/format/syntax.hpp"

namespace puri::formats {
namespace {

constexpr std::size_t most_pieces = 6;
constexpr std::size_t most_fields = 6;
constexpr std::int64_t most_work = 5'000'000;

using Lines = std::vector<Words>;

// A length: a fixed one, one that goes by an earlier number, or any.
struct Length {
  std::optional<std::size_t> number;
  std::int64_t offset = 0;
  bool is_free = false;
};

// Some lines that are alike.
struct Piece {
  Length rows;
  Length width;
  /// Each line is one word, whose characters the width counts.
  bool is_word = false;
  /// Each line has so many fields, of which the last counts the values that follow. 0 if none does.
  std::size_t own_count = 0;
  /// Each line's first word tells how many fields it has.
  bool has_keywords = false;

  [[nodiscard]] bool is_single() const { return !rows.number && !rows.is_free; }
  [[nodiscard]] bool is_ragged() const { return own_count > 0 || has_keywords; }
  [[nodiscard]] bool has_fields() const { return !width.number && !width.is_free && !is_word; }
  [[nodiscard]] std::size_t columns() const { return has_fields() ? width.offset : 1; }
};

enum class Tests { none, counted, to_the_end };

struct Layout {
  Tests tests = Tests::none;
  std::vector<Piece> pieces;
};

// The words that a layout has met, for each piece and column.
using Met = std::map<std::pair<std::size_t, std::size_t>, Words>;
// For each piece whose lines differ in length, those lines.
using RaggedLines = std::map<std::size_t, Lines>;

// How far a layout has come in one input.
struct Progress {
  std::size_t line = 0;
  /// The fields of the single lines. One that can be no length is -1.
  std::vector<std::int64_t> numbers;
};

// Each first word always has the same number of fields, and not all have the same.
bool goes_by_keywords(const Lines& lines) {
  constexpr std::size_t most_keywords = 8;
  std::map<std::string, std::size_t> widths;
  for (const Words& line : lines) {
    if (line.empty() || line.size() > most_fields ||
        line[0].find_first_of("\"#") != std::string::npos ||
        widths.emplace(line[0], line.size()).first->second != line.size())
      return false;
  }
  const auto differs = [&](const auto& entry) { return entry.second != widths.begin()->second; };
  return widths.size() <= most_keywords && widths.size() < lines.size() &&
         std::ranges::any_of(widths, differs);
}

// As in `(k 1..10, values[k] 1..9)` and `("push" a 1..9 | "pop")`.
std::string ragged_row(const Piece& piece, const Lines& lines) {
  const auto column_of = [](const Lines& rows, std::size_t column) {
    Words words;
    for (const Words& row : rows) words.push_back(row[column]);
    return guess_bounds(words);
  };
  const auto letter = [](std::size_t number) {
    return std::string(1, static_cast<char>('a' + number));
  };
  std::string text;
  if (piece.own_count > 0) {
    Words values;
    for (const Words& line : lines)
      values.insert(values.end(), line.begin() + static_cast<std::ptrdiff_t>(piece.own_count),
                    line.end());
    for (std::size_t i = 0; i + 1 < piece.own_count; ++i)
      text += letter(i) + " " + column_of(lines, i) + ", ";
    return text + "k " + column_of(lines, piece.own_count - 1) + ", values[k] " +
           guess_bounds(values);
  }
  std::map<std::string, Lines> kinds;
  for (const Words& line : lines) kinds[line[0]].push_back(line);
  for (const auto& [keyword, rows] : kinds) {
    text += (text.empty() ? "\"" : " | \"") + keyword + '"';
    for (std::size_t i = 1; i < rows[0].size(); ++i)
      text += (i > 1 ? ", " : " ") + letter(i - 1) + " " + column_of(rows, i);
  }
  return text;
}

bool follow(const Lines& lines, const Piece& piece, Progress& progress,
            const std::function<void(std::size_t, const std::string&)>& meet) {
  const auto value_of = [&](const Length& length) {
    return length.offset + (length.number ? progress.numbers.at(*length.number) : 0);
  };
  const auto left = static_cast<std::int64_t>(lines.size() - progress.line);
  const std::int64_t rows = piece.rows.is_free ? left : value_of(piece.rows);
  const std::int64_t width = value_of(piece.width);
  if (rows < 0 || rows > left) return false;
  for (const Words& line : std::span(lines).subspan(progress.line, rows)) {
    if (piece.is_word ? line.size() != 1 || std::ssize(line[0]) != width
                      : !piece.width.is_free && std::ssize(line) != width)
      return false;
    if (piece.own_count > 0 &&
        (line.size() < piece.own_count ||
         line[piece.own_count - 1] != std::to_string(line.size() - piece.own_count)))
      return false;
    for (std::size_t i = 0; i < line.size(); ++i) {
      meet(piece.has_fields() ? i : 0, line[i]);
      if (piece.is_single() && piece.has_fields())
        progress.numbers.push_back(
            std::clamp<std::int64_t>(integer_in(line[i]).value_or(-1), -1, INT32_MAX));
    }
  }
  progress.line += rows;
  return true;
}

bool follow_all(const Lines& lines, const Layout& layout, Met& met, RaggedLines& ragged,
                std::int64_t& work) {
  const bool is_counted = layout.tests == Tests::counted;
  if (is_counted && (lines.empty() || lines[0].size() != 1)) return false;
  const std::int64_t wanted = is_counted ? integer_in(lines[0][0]).value_or(0) : 1;
  std::int64_t tests = 0;
  Progress progress{is_counted ? 1U : 0U};
  for (; layout.tests == Tests::to_the_end ? progress.line < lines.size() : tests < wanted;
       ++tests) {
    progress.numbers.clear();
    for (std::size_t i = 0; i < layout.pieces.size(); ++i) {
      const auto meet = [&](std::size_t column, const std::string& word) {
        met[{i, column}].push_back(word);
        ++work;
      };
      const std::size_t first = progress.line;
      if (!follow(lines, layout.pieces[i], progress, meet)) return false;
      for (std::size_t line = first; line < progress.line && layout.pieces[i].is_ragged(); ++line)
        ragged[i].push_back(lines[line]);
    }
  }
  met[{most_pieces, 0}].push_back(std::to_string(tests));
  return progress.line == lines.size() && tests > 0;
}

// Those that might come next, the likeliest first.
std::vector<Piece> pieces_at(const Lines& lines, const Progress& progress, bool may_run_on) {
  const Words& line = lines[progress.line];
  std::vector<Length> rows;
  std::vector<Piece> shapes;
  for (std::size_t i = 0; i < progress.numbers.size(); ++i) {
    rows.insert(rows.end(), {{i}, {i, -1}});
    const std::size_t latest = progress.numbers.size() - 1 - i;
    if (line.size() == 1 && line[0].size() > 1) shapes.push_back({{}, {latest}, true});
    shapes.push_back({{}, {latest}});
  }
  if (!line.empty() && line.size() <= most_fields) shapes.push_back({{}, {{}, std::ssize(line)}});
  shapes.push_back({{}, {.is_free = true}});
  rows.push_back({{}, 1});
  if (may_run_on) rows.push_back({.is_free = true});
  std::vector<Piece> pieces;
  for (const Length& length : rows) {
    for (const Piece& shape : shapes) pieces.push_back({length, shape.width, shape.is_word});
    if (!length.number && !length.is_free) continue;
    for (const std::size_t place : {1, 2})
      pieces.push_back({length, {.is_free = true}, false, place});
    pieces.push_back({.rows = length, .width = {.is_free = true}, .has_keywords = true});
  }
  return pieces;
}

// What is left unexplained costs most: a free length, and a number that counts nothing.
std::size_t cost_of(const Layout& layout) {
  std::size_t cost = layout.tests == Tests::to_the_end ? 25 : 0;
  for (const Piece& piece : layout.pieces) {
    cost += 10 + (piece.rows.is_free ? 25 : 0) +
            (piece.is_ragged()     ? (piece.has_keywords ? 14 : 7)
             : piece.width.is_free ? 25
                                   : 0) +
            (piece.rows.offset < 0 ? 3 : 0) + (piece.has_fields() ? piece.columns() : 0) +
            (piece.rows.number && piece.rows.number == piece.width.number ? 1 : 0);
  }
  return cost;
}

std::string text_of(const Layout& layout, Met met, const RaggedLines& ragged) {
  constexpr std::string_view lone_names = "NMKLPQRSUVWXYZ";
  constexpr std::string_view list_names = "ABCDEF";
  const auto name_at = [&](std::size_t number) {
    return lone_names[number % lone_names.size()] + repeat("_", number / lone_names.size());
  };
  const auto length_text = [&](const Length& length, std::size_t most) {
    if (length.is_free) return guess_bounds({std::to_string(most)});
    return name_at(length.number.value_or(0)) + (length.offset < 0 ? "-1" : "");
  };
  std::vector<Text> parts;
  std::size_t numbers = 0;
  std::size_t lists = 0;
  for (std::size_t i = 0; i < layout.pieces.size(); ++i) {
    const Piece& piece = layout.pieces[i];
    const Words& words = met[{i, 0}];
    const std::string rows =
        piece.is_single() ? "" : "[" + length_text(piece.rows, words.size()) + "]";
    const std::string name =
        list_names[piece.is_single() && piece.has_fields() ? 0 : lists++] + rows;
    if (piece.is_ragged()) {
      parts.emplace_back(name + " (" + ragged_row(piece, ragged.at(i)) + ")");
      continue;
    }
    const std::string width = piece.has_fields() ? "" : length_text(piece.width, words.size());
    std::vector<Text> fields;
    for (std::size_t column = 0; piece.has_fields() && column < piece.columns(); ++column) {
      const std::string field =
          piece.is_single() ? name_at(numbers++) : std::string(1, static_cast<char>('a' + column));
      fields.emplace_back(field + " " + guess_bounds(met[{i, column}]));
    }
    if (piece.is_word)
      fields.emplace_back((piece.is_single() ? name : "s") + " " + guess_bounds(words, width));
    const std::string line = join(fields, ", ").en;
    parts.emplace_back(fields.empty()      ? name + "[" + width + "] " + guess_bounds(words)
                       : piece.is_single() ? line
                                           : name + " (" + line + ")");
  }
  std::string body = join(parts, "; ").en;
  const std::string tests = guess_bounds(met[{most_pieces, 0}]);
  if (layout.tests == Tests::none) return body;
  return (layout.tests == Tests::counted ? "T " + tests + "; cases[T] ("
                                         : "cases[" + tests + "] (") +
         body + ")";
}

class LayoutSearch {
 public:
  explicit LayoutSearch(const Words& inputs) {
    for (const std::string& input : inputs) {
      Lines& lines = inputs_.emplace_back();
      for (const std::string& line : split(trim_end(input), '\n')) lines.push_back(words_of(line));
    }
    // The longest shows the most.
    std::ranges::sort(inputs_, std::greater(), &Lines::size);
  }

  Words run() {
    for (std::size_t depth = 1; depth <= most_pieces; ++depth) {
      for (const Tests tests : {Tests::none, Tests::counted, Tests::to_the_end}) {
        Layout layout{tests};
        extend(layout, {tests == Tests::counted ? 1U : 0U}, depth);
      }
    }
    Words texts;
    for (const auto& [cost, text] : found_) texts.push_back(text);
    return texts;
  }

 private:
  void consider(const Layout& layout) {
    Met met;
    // A single line many times over is a list, and no list of tests.
    const bool is_list = layout.tests != Tests::none && layout.pieces.size() == 1;
    RaggedLines ragged;
    const auto follows = [&](const Lines& lines) {
      return follow_all(lines, layout, met, ragged, work_);
    };
    if (is_list || !std::ranges::all_of(inputs_, follows)) return;
    for (std::size_t i = 0; i < layout.pieces.size(); ++i) {
      const Piece& piece = layout.pieces[i];
      if (piece.has_keywords ? !goes_by_keywords(ragged[i])
                             : piece.is_ragged() && ragged[i].empty())
        return;
    }
    found_.emplace(cost_of(layout), text_of(layout, std::move(met), ragged));
  }

  void extend(Layout& layout, const Progress& progress, std::size_t depth) {
    if (layout.pieces.size() == depth) return consider(layout);
    if (progress.line >= inputs_[0].size() ||
        (!found_.empty() && cost_of(layout) > found_.begin()->first))
      return;
    const bool may_run_on = layout.tests == Tests::none && layout.pieces.size() + 1 == depth;
    for (const Piece& piece : pieces_at(inputs_[0], progress, may_run_on)) {
      Progress next = progress;
      work_ += 10;
      if (work_ > most_work) return;
      if (!follow(inputs_[0], piece, next, [&](std::size_t, const std::string&) { ++work_; }) ||
          next.line == progress.line)
        continue;
      layout.pieces.push_back(piece);
      extend(layout, next, depth);
      layout.pieces.pop_back();
    }
  }

  std::vector<Lines> inputs_;
  std::multimap<std::size_t, std::string> found_;
  std::int64_t work_ = 0;
};

}  // namespace

Words layouts_of(const Words& inputs) { return LayoutSearch(inputs).run(); }

}  // namespace puri::formats
