#include <algorithm>
#include <functional>

#include "inputs/families/families.hpp"
#include "inputs/families/texts.hpp"
#include "inputs/symbols.hpp"

namespace puri::inputs {
namespace {

// A cell's place in a grid, within any wall that goes all round.
struct Spot {
  std::int64_t row;
  std::int64_t column;
  std::int64_t height;
  std::int64_t width;
};

bool is_wall_of_snake(Spot at) {
  // The last row is open, since a way often ends there.
  return at.row % 2 == 1 && at.row + 1 < at.height &&
         at.column != (at.row % 4 == 1 ? at.width - 1 : 0);
}

bool is_wall_of_spiral(Spot at) {
  const std::int64_t ring =
      std::min({at.row, at.column, at.height - 1 - at.row, at.width - 1 - at.column});
  // Each ring is broken just below its corner, where the way turns inwards.
  const bool is_break = at.column == ring && at.row == ring + 1;
  return (ring % 2 == 1) != is_break;
}

bool is_wall_of_comb(Spot at) { return at.row > 0 && at.column % 2 == 1; }
bool is_dark_square(Spot at) { return (at.row + at.column) % 2 == 1; }

std::int64_t along_diagonals(Spot at) { return at.row + at.column; }
std::int64_t against_diagonals(Spot at) { return at.height + at.width - 2 - at.row - at.column; }
std::int64_t along_snake(Spot at) {
  return at.row * at.width + (at.row % 2 == 0 ? at.column : at.width - 1 - at.column);
}

// `common` has the grid's values, the commonest first. Nothing if the shape does not suit them.
using Painter = std::function<std::optional<std::int64_t>(Spot, const Symbols&,
                                                          const std::vector<std::int64_t>& common)>;

bool paint(const Painter& painter, Draft& draft) {
  bool has_grid = false;
  for (std::size_t field = 0; field < draft.structure.fields.size(); ++field) {
    Symbols grid = symbols_of(draft, field);
    if (grid.width < least_shaped || grid.values.size() < least_shaped * grid.width) continue;
    const std::vector<bool> fixed = fixed_cells(grid);
    const std::vector<std::int64_t> common = common_values(grid, fixed);
    const auto width = static_cast<std::int64_t>(grid.width);
    const std::int64_t height = std::ssize(grid.values) / width;
    const std::int64_t margin = fixed[0] && fixed[1] && fixed[2] ? 1 : 0;
    for (std::int64_t i = 0; i < height * width; ++i) {
      if (fixed[i]) continue;
      const auto value =
          painter({i / width - margin, i % width - margin, height - 2 * margin, width - 2 * margin},
                  grid, common);
      if (!value) return false;
      grid.values[i] = *value;
    }
    set_symbols(field, grid.values, draft);
    has_grid = true;
  }
  return has_grid;
}

// Nothing tells which of two values is the wall, so each has its turn.
Family of_walls(Text (*description)(), bool (*is_wall)(Spot), bool wall_is_lower) {
  const Painter painter =
      [=](Spot at, const Symbols& grid,
          const std::vector<std::int64_t>& common) -> std::optional<std::int64_t> {
    if (common.size() < 2) return std::nullopt;
    Range two{std::min(common[0], common[1]), std::max(common[0], common[1])};
    if (common.size() > most_symbols) two = grid.bounds;
    if (!grid.are_letters && common.size() <= most_symbols && grid.bounds.low <= 0 &&
        grid.bounds.high >= 1)
      two = {0, 1};
    return is_wall(at) == wall_is_lower ? two.low : two.high;
  };
  return {description, std::bind_front(paint, painter)};
}

Family of_heights(Text (*description)(), std::int64_t (*height_of)(Spot)) {
  const Painter painter =
      [=](Spot at, const Symbols& grid,
          const std::vector<std::int64_t>& /*common*/) -> std::optional<std::int64_t> {
    if (grid.bounds.width() < most_symbols) return std::nullopt;
    return grid.bounds.at(height_of(at));
  };
  return {description, std::bind_front(paint, painter)};
}

}  // namespace

std::vector<Family> grid_families() {
  std::vector<Family> families{of_heights(msg::family_slope, along_diagonals),
                               of_heights(msg::family_slope, against_diagonals),
                               of_heights(msg::family_snake, along_snake)};
  for (const bool wall_is_lower : {true, false}) {
    families.insert(families.end(), {of_walls(msg::family_snake, is_wall_of_snake, wall_is_lower),
                                     of_walls(msg::family_spiral, is_wall_of_spiral, wall_is_lower),
                                     of_walls(msg::family_teeth, is_wall_of_comb, wall_is_lower)});
  }
  families.push_back(of_walls(msg::family_squares, is_dark_square, true));
  return families;
}

}  // namespace puri::inputs
