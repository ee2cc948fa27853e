#include <algorithm>
#include <memory>
#include <set>

#include "inputs/guess/guess.hpp"
#include "inputs/guess/layout.hpp"

namespace puri::inputs {
namespace {

// Each guess holds a part for every item, so a huge input gets only the likeliest.
constexpr std::size_t most_guessed_parts = 4 << 20;
// These trade the time that wrong guesses take against the inputs that a right one would reach.
constexpr std::size_t most_counters_of_vertices = 6;
constexpr std::size_t most_edge_blocks = 2;
constexpr std::size_t most_lines_cut = 12;
constexpr std::size_t most_lines_levelled = 30;
constexpr std::size_t most_columns_levelled = 4;
constexpr std::size_t longest_blind_test = 100;

class Guesser {
 public:
  /// The scalars point into the lines.
  explicit Guesser(const Lines& lines) : lines_(lines), layout_(learn_layout(lines)) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
      starts_.push_back(structure_.scalars.size());
      for (const std::string& token : lines[line]) {
        const auto number = number_in(token);
        structure_.scalars.push_back({.kind = number ? Scalar::Kind::number : Scalar::Kind::word,
                                      .is_count = number && line == 0 && lines.size() > 1,
                                      .text = token,
                                      .number = number.value_or(0)});
      }
      structure_.scalars.push_back({.kind = Scalar::Kind::mark, .text = "\n"});
    }
    starts_.push_back(structure_.scalars.size());
  }

  Structure guess() {
    add_tests();
    for (const Counter& counter : layout_.counters) {
      for (const auto& axes : counter.plans) add(counted_list(counter, axes));
    }
    if (layout_.cases.empty()) add_blind_tests();
    for (std::size_t i = 0; i < std::min(layout_.counters.size(), most_counters_of_vertices); ++i)
      add_graphs(layout_.counters[i]);
    for (const Counter& counter : layout_.counters) {
      for (const auto& axes : counter.plans) add_parents(counter, axes);
    }
    add_uncounted();
    add_fields();
    return std::move(structure_);
  }

 private:
  [[nodiscard]] std::size_t at(Place place) const { return starts_[place.line] + place.token; }
  [[nodiscard]] Run of_lines(std::size_t begin, std::size_t end) const {
    return {starts_[begin], starts_[end]};
  }
  [[nodiscard]] std::int64_t number_at(std::size_t scalar) const {
    return structure_.scalars[scalar].number;
  }

  [[nodiscard]] std::vector<Run> items_along(const Axis& axis) const {
    std::vector<Run> items;
    for (std::size_t i = 0; i < axis.length; ++i) {
      const std::size_t first =
          (axis.kind == Axis::Kind::lines ? axis.start.line : at(axis.start)) + i * axis.stride;
      items.push_back(axis.kind == Axis::Kind::lines ? of_lines(first, first + axis.stride)
                                                     : Run{first, first + axis.stride});
    }
    return items;
  }

  void add(List list) {
    if (parts_ > most_guessed_parts) return;
    parts_ += list.parts.size() + list.links.size() + list.ids.size();
    structure_.lists.push_back(std::move(list));
  }

  void set_ids(List& list, std::vector<std::size_t> ids) const {
    std::ranges::sort(ids);
    list.first_id =
        std::ranges::any_of(ids, [&](std::size_t id) { return number_at(id) == 0; }) ? 0 : 1;
    list.ids = std::move(ids);
  }

  [[nodiscard]] std::vector<std::size_t> scalars_at(const std::vector<Place>& places) const {
    std::vector<std::size_t> scalars;
    for (const Place place : places) scalars.push_back(at(place));
    return scalars;
  }

  // The other numbers of a counter's line that do not exceed it, from that token on.
  [[nodiscard]] std::vector<std::size_t> small_beside(const Counter& counter,
                                                      std::size_t first) const {
    std::vector<std::size_t> small;
    const std::size_t width = lines_[counter.place.line].size();
    for (std::size_t token = first; width <= longest_header && token < width; ++token) {
      const Scalar& scalar = structure_.scalars[at({counter.place.line, token})];
      if (token != counter.place.token && scalar.kind == Scalar::Kind::number &&
          scalar.number >= 0 && std::cmp_less_equal(scalar.number, counter.value))
        small.push_back(at({counter.place.line, token}));
    }
    return small;
  }

  [[nodiscard]] List counted_list(const Counter& counter, const std::vector<Axis>& axes) const {
    // A count may be allowed to be zero, as that of a graph's edges often is.
    List list{
        .count = at(counter.place), .length = counter.value, .least = counter.value <= 2 ? 0U : 1U};
    if (parts_ > most_guessed_parts) return list;
    for (const Axis& axis : axes) {
      if (axis.kind == Axis::Kind::characters) {
        list.words.push_back(at(axis.start));
      } else {
        list.add_parts(items_along(axis));
      }
    }
    set_ids(list, scalars_at(counter.ids));
    list.bounded = small_beside(counter, 0);
    return list;
  }

  void add_tests() {
    if (layout_.cases.empty()) return;
    List tests{.length = layout_.cases.size(), .least = 1, .is_of_tests = true};
    if (layout_.counts_cases) tests.count = 0;
    for (const Run test : layout_.cases)
      tests.parts.push_back({tests.parts.size(), of_lines(test.begin, test.end)});
    add(std::move(tests));
  }

  // If the tests could not be told apart, the validator finds where the first ends or the last
  // starts.
  void add_blind_tests() {
    const std::size_t size = lines_.size();
    if (size == 0 || lines_[0].size() != 1 || number_at(0) < 2 ||
        std::cmp_greater_equal(number_at(0), size - 1))
      return;
    const auto count = static_cast<std::size_t>(number_at(0));
    for (std::size_t length = 2; length < std::min(size - 1, longest_blind_test); ++length) {
      add({.count = 0,
           .length = count,
           .parts = {{0, of_lines(1, 1 + length)}, {1, of_lines(1 + length, size)}},
           .droppable = {{1, count}, {0, 1}}});
      add({.count = 0,
           .length = count,
           .parts = {{0, of_lines(size - length, size)}},
           .droppable = {{0, 1}}});
    }
  }

  // The ids may be all the small numbers, or only the first two of each short line, since weights
  // can be small too. Each is tried with and without the header's others, such as a starting
  // vertex.
  [[nodiscard]] std::set<std::vector<std::size_t>> choices_of_ids(const Counter& counter) const {
    std::vector<Place> ends = counter.ids;
    std::erase_if(ends, [&](Place id) {
      return id.token > 1 || lines_[id.line].size() > 4 || lines_[id.line].size() < 2;
    });
    std::set<std::vector<std::size_t>> choices;
    for (std::vector<std::size_t> ids : {scalars_at(ends), scalars_at(counter.ids)}) {
      if (ids.empty()) continue;
      choices.insert(ids);
      std::ranges::copy(small_beside(counter, 2), std::back_inserter(ids));
      choices.insert(ids);
    }
    return choices;
  }

  // Blocks of lines that a number near the counter counts. For a tree it is the counter itself.
  [[nodiscard]] std::vector<Graph> choices_of_edges(const Counter& vertices) const {
    std::vector<Graph> graphs;
    for (const Counter& edges : layout_.counters) {
      if (edges.place.line - vertices.place.line > 1) continue;
      const bool is_tree = &edges == &vertices;
      std::set<std::size_t> starts;
      for (const auto& axes : edges.plans) {
        const Axis& block = axes.front();
        if (block.kind != Axis::Kind::lines || block.stride > 1 ||
            is_tree != (block.length < edges.value) || starts.size() == most_edge_blocks ||
            !starts.insert(block.start.line).second)
          continue;
        Graph graph{items_along(block), is_tree ? std::nullopt : std::optional(at(edges.place))};
        // Two ends and the line's end.
        if (std::ranges::all_of(graph.edges, [](Run edge) { return edge.size() >= 3; }))
          graphs.push_back(std::move(graph));
      }
    }
    if (graphs.empty()) graphs.emplace_back();
    return graphs;
  }

  void add_graphs(const Counter& counter) {
    // The vertices may have values of their own.
    const auto own = std::ranges::find_if(counter.plans, [&](const std::vector<Axis>& axes) {
      return axes.front().kind != Axis::Kind::lines && axes.front().length == counter.value &&
             counter.value > 3;
    });
    for (const auto& ids : choices_of_ids(counter)) {
      for (Graph& graph : choices_of_edges(counter)) {
        List vertices =
            counted_list(counter, own == counter.plans.end() ? std::vector<Axis>() : *own);
        set_ids(vertices, ids);
        vertices.graph = std::move(graph);
        add(std::move(vertices));
      }
    }
  }

  // A list in which each item names another. A root names none, with 0 or -1, or is left out.
  void add_parents(const Counter& counter, const std::vector<Axis>& axes) {
    const Axis& axis = axes.front();
    if (axes.size() > 1 || axis.kind == Axis::Kind::characters || axis.stride > 1 ||
        axis.length > counter.value)
      return;
    std::vector<std::size_t> ids;
    for (const Run item : items_along(axis)) {
      const Scalar& parent = structure_.scalars[item.begin];
      if (item.size() > 2 || parent.kind != Scalar::Kind::number || parent.number < -1 ||
          std::cmp_greater(parent.number, counter.value))
        return;
      ids.push_back(item.begin);
    }
    if (ids.empty() || std::ranges::all_of(ids, [&](std::size_t id) { return number_at(id) > 0; }))
      return;
    const Run own{ids.front(), ids.back() + 1};
    for (const std::size_t id : scalars_at(counter.ids)) {
      if (id < own.begin || id >= own.end) ids.push_back(id);
    }
    List list = counted_list(counter, axes);
    set_ids(list, ids);
    list.bounded.clear();
    for (const std::int64_t first_id : {1, 0}) {
      list.first_id = first_id;
      add(list);
    }
  }

  // Lines, tokens and columns of characters that nothing counts.
  void add_uncounted() {
    const auto add_along = [&](const Axis& axis) {
      List list{.length = axis.length, .least = 1};
      list.add_parts(items_along(axis));
      structure_.lists.push_back(std::move(list));
    };
    add_along({Axis::Kind::lines, {0, 0}, lines_.size()});
    for (std::size_t line = 0; line < std::min(lines_.size(), most_lines_cut); ++line)
      add_along({Axis::Kind::tokens, {line, 0}, lines_[line].size()});
    for (std::size_t line = 0; line < 2 && line + 1 < lines_.size(); ++line) {
      List columns{.length = lines_[line][0].size(), .least = 1};
      if (lines_[line + 1][0].size() != columns.length) continue;
      for (std::size_t row = 0; row < lines_.size(); ++row) {
        if (lines_[row][0].size() == columns.length) columns.words.push_back(starts_[row]);
      }
      structure_.lists.push_back(std::move(columns));
    }
  }

  void add_fields() {
    structure_.fields.resize(most_columns_levelled);
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      if (line <= most_lines_levelled) structure_.fields.emplace_back();
      for (std::size_t token = 0; token < lines_[line].size(); ++token) {
        if (token < most_columns_levelled) structure_.fields[token].push_back(at({line, token}));
        if (line <= most_lines_levelled) structure_.fields.back().push_back(at({line, token}));
      }
    }
  }

  const Lines& lines_;
  const Layout layout_;
  /// The index of each line's first scalar, and of the end.
  std::vector<std::size_t> starts_;
  Structure structure_{.is_guessed = true};
  std::size_t parts_ = 0;
};

std::string spaced(const Draft& draft) {
  std::string text;
  bool starts_line = true;
  for (const std::size_t scalar : draft.in_order()) {
    const bool is_mark = draft.structure.scalars[scalar].kind == Scalar::Kind::mark;
    if (!starts_line && !is_mark) text += ' ';
    text += draft.text_of(scalar);
    starts_line = is_mark;
  }
  return text;
}

}  // namespace

Structure guessed_structure(const std::string& input) {
  const auto lines = std::make_shared<const Lines>(tokenise(input));
  Structure structure = Guesser(*lines).guess();
  structure.write = [lines](const Draft& draft) { return spaced(draft); };
  return structure;
}

}  // namespace puri::inputs
