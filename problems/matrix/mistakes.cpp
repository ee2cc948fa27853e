#include <algorithm>

#include "matrix/judge_texts.hpp"
#include "matrix/judging.hpp"

namespace puri::matrix {
namespace {

using Models = std::vector<Model>;
// Whether the final check looks at a cell, given how far it is from the bottom and the right.
using Region = std::function<bool(doc::Cell cell, doc::Cell from_end)>;

// How a program goes about it. The defaults are right.
struct Method {
  /// How many more rows and columns than it should, a window may start in.
  int extra_rows = 0;
  int extra_columns = 0;
  bool crashes_over_edge = false;
  bool counts_positions = false;
  bool stops_when_equal = false;
  bool checks_only_after_flip = false;
  Region checked = [](doc::Cell, doc::Cell) { return true; };
  /// It has a right special case for boards on which no window fits.
  bool knows_small_boards = false;
  std::function<bool(int rows, int columns)> gives_up = [](int, int) { return false; };
};

struct Sweep {
  std::vector<doc::Cell> flips;
  /// Where it added to its count.
  std::vector<doc::Cell> counted;
  /// Whether it got as far as the final check.
  bool checks = false;
  Input end;
  Prediction prediction;
};

bool passes_check(const Input& now, const Region& checked) {
  for (int row = 0; row < now.rows(); ++row) {
    for (int column = 0; column < now.columns(); ++column) {
      const doc::Cell from_end{now.rows() - 1 - row, now.columns() - 1 - column};
      if (now.a[row][column] != now.b[row][column] && checked({row, column}, from_end))
        return false;
    }
  }
  return true;
}

Sweep sweep(const Input& input, const Method& method) {
  Sweep run{.end = input};
  Input& now = run.end;
  const auto printing = [&](std::ptrdiff_t answer) {
    run.prediction = Prediction::printing(std::to_string(answer));
    return run;
  };
  if (method.gives_up(now.rows(), now.columns())) return printing(-1);
  if (method.knows_small_boards && (now.rows() < 3 || now.columns() < 3))
    return printing(now.a == now.b ? 0 : -1);
  for (int row = 0; row < now.rows() - 2 + method.extra_rows; ++row) {
    for (int column = 0; column < now.columns() - 2 + method.extra_columns; ++column) {
      if (method.stops_when_equal && now.a == now.b) return printing(std::ssize(run.counted));
      const bool differs = now.a[row][column] != now.b[row][column];
      if (differs || method.counts_positions) run.counted.push_back({row, column});
      if (!differs) continue;
      run.flips.push_back({row, column});
      flip(now.a, row, column);
      if (method.crashes_over_edge && (row + 3 > now.rows() || column + 3 > now.columns())) {
        run.prediction = {Prediction::Kind::crashes};
        return run;
      }
    }
  }
  run.checks = !method.checks_only_after_flip || !run.counted.empty();
  return printing(run.checks && passes_check(now, method.checked) ? std::ssize(run.counted) : -1);
}

doc::Grid picture(const Text& label, const Input& now) {
  return {.label = label, .rows = difference(now), .faults = true, .margin = 2};
}

doc::Grid flip_picture(Input now, doc::Cell corner) {
  flip(now.a, corner.row, corner.column);
  doc::Grid grid = picture(msg::after_flip(), now);
  grid.window = {corner, std::min(3, now.rows() - corner.row),
                 std::min(3, now.columns() - corner.column)};
  return grid;
}

std::vector<doc::Cell> compared_cells(const Sweep& run, const Method& method) {
  std::vector<doc::Cell> cells;
  for (int row = 0; run.checks && row < run.end.rows(); ++row) {
    for (int column = 0; column < run.end.columns(); ++column) {
      const doc::Cell from_end{run.end.rows() - 1 - row, run.end.columns() - 1 - column};
      if (method.checked({row, column}, from_end)) cells.push_back({row, column});
    }
  }
  return cells;
}

// The same flips leave the same board, so the pictures mark what each program makes of it.
Divergence divergence_at_end(const Sweep& right, const Sweep& wrong, const Method& method) {
  const bool miscounts = right.counted != wrong.counted;
  const auto marked = [&](const Sweep& run, const Method& its_method) {
    doc::Grid grid = picture(msg::prints(run.prediction.output), run.end);
    grid.marks = miscounts ? run.counted : compared_cells(run, its_method);
    return grid;
  };
  return {msg::diverges_at_end(right.flips.size(), count_ones(difference(right.end)),
                               right.prediction.output, wrong.prediction.output) +
              " " + (miscounts ? msg::marks_are_counted() : msg::marks_are_compared()),
          marked(right, {}), marked(wrong, method)};
}

std::optional<Divergence> divergence(const Input& input, const Method& method) {
  const Sweep right = sweep(input, {});
  const Sweep wrong = sweep(input, method);
  const auto [ours, theirs] = std::ranges::mismatch(right.flips, wrong.flips);
  if (ours == right.flips.end() && theirs == wrong.flips.end()) {
    return divergence_at_end(right, wrong, method);
  }
  Input now = input;
  for (auto done = right.flips.begin(); done != ours; ++done) flip(now.a, done->row, done->column);
  const auto order = [](doc::Cell cell) { return std::pair{cell.row, cell.column}; };
  if (theirs == wrong.flips.end() || (ours != right.flips.end() && order(*ours) < order(*theirs))) {
    return Divergence{msg::diverges_by_skipping(ours->row + 1, ours->column + 1),
                      flip_picture(now, *ours), picture(msg::without_flip(), now)};
  }
  return Divergence{msg::diverges_by_flipping(theirs->row + 1, theirs->column + 1),
                    picture(msg::without_flip(), now), flip_picture(now, *theirs)};
}

Model model_of(const Method& method) {
  return {[=](const std::string& clean) { return sweep(parse(clean), method).prediction; },
          [=](const std::string& clean) { return divergence(parse(clean), method); }};
}

// Each method, with and without a special case for small boards.
Models models_of(const std::vector<Method>& methods) {
  Models models;
  for (Method method : methods) {
    models.push_back(model_of(method));
    method.knows_small_boards = true;
    models.push_back(model_of(method));
  }
  return models;
}

Models small_board_impossible() {
  return {model_of({.gives_up = [](int rows, int columns) { return rows < 3 || columns < 3; }}),
          model_of({.gives_up = [](int rows, int columns) { return rows < 3 && columns < 3; }}),
          model_of({.gives_up = [](int rows, int) { return rows < 3; }}),
          model_of({.gives_up = [](int, int columns) { return columns < 3; }})};
}

Models clipped_window() {
  std::vector<Method> methods;
  for (int extra = 8; extra > 0; --extra) {
    for (const bool crashes : {false, true}) {
      methods.push_back(
          {.extra_rows = extra / 3, .extra_columns = extra % 3, .crashes_over_edge = crashes});
    }
  }
  return models_of(methods);
}

Models partial_final_check() {
  using doc::Cell;
  std::vector<Method> methods;
  for (int cut = 1; cut < 8; ++cut) {  // the ninth would leave nothing that can differ
    methods.push_back(
        {.checked = [=](Cell, Cell end) { return end.row >= cut / 3 && end.column >= cut % 3; }});
  }
  for (int cut = 1; cut < 4; ++cut) {
    methods.push_back({.checked = [=](Cell cell, Cell) {
      return cell.row >= cut / 2 && cell.column >= cut % 2;
    }});
  }
  for (int depth = 1; depth <= 3; ++depth) {
    methods.push_back({.checked = [=](Cell, Cell end) { return end.row < depth; }});
    methods.push_back({.checked = [=](Cell, Cell end) { return end.column < depth; }});
    methods.push_back(
        {.checked = [=](Cell, Cell end) { return end.row < depth && end.column < depth; }});
  }
  methods.push_back({.checked = [](Cell, Cell end) { return end.row == 0 || end.column == 0; }});
  methods.push_back({.checked = [](Cell, Cell end) { return end.row >= 2 || end.column >= 2; }});
  methods.push_back({.checked = [](Cell cell, Cell) { return cell.row == 0; }});
  return models_of(methods);
}

// With N and M mixed up a program may do nearly anything, except on a square board.
Model rows_columns_swapped() {
  return {[](const std::string& clean) {
    const Input input = parse(clean);
    if (input.rows() == input.columns()) return sweep(input, {}).prediction;
    const bool has_window = std::min(input.rows(), input.columns()) >= 3;
    return Prediction{has_window ? Prediction::Kind::may_fail : Prediction::Kind::unknown};
  }};
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"small-board-impossible", msg::small_board_impossible(), small_board_impossible()},
      {"clipped-window", msg::clipped_window(), clipped_window()},
      {"counts-positions", msg::counts_positions(),
       models_of(
           {{.counts_positions = true}, {.counts_positions = true, .stops_when_equal = true}})},
      {"no-final-check", msg::no_final_check(),
       models_of({{.checked = [](doc::Cell, doc::Cell) { return false; }}})},
      {"partial-final-check", msg::partial_final_check(), partial_final_check()},
      {"last-window-skipped", msg::last_window_skipped(),
       models_of(
           {{.extra_rows = -1, .extra_columns = -1}, {.extra_rows = -1}, {.extra_columns = -1}})},
      {"equal-needs-flip", msg::equal_needs_flip(), models_of({{.checks_only_after_flip = true}})},
      {"rows-columns-swapped", msg::rows_columns_swapped(), {rows_columns_swapped()}},
  };
}

}  // namespace puri::matrix
