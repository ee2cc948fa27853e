#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/text.hpp"

// The pictures that an explanation may use. Each is one still frame: the page animates what
// differs between two frames.
namespace puri::doc {

/// What stands between a ring and the next one.
enum class Link { none, differ, same, gap };

/// Eight cells in a circle, clockwise from the top, with the same cells as an array.
struct Ring {
  Text label;
  /// '0' and '1'.
  std::string cells;
  /// The clockwise steps that it has made since the frame before.
  int turned = 0;
  /// 1 or -1 draws an arrow, clockwise or anticlockwise.
  int arrow = 0;
  Link link = Link::none;
  bool chosen = false;
  Text note;
};

struct Rings {
  /// What a '0' and a '1' are called on a ring.
  std::string faces;
  std::vector<Ring> rings;
};

/// Counts from 0.
struct Cell {
  int row;
  int column;
  bool operator==(const Cell&) const = default;
};

struct Area {
  Cell corner;
  int rows;
  int columns;

  [[nodiscard]] bool holds(Cell cell) const {
    return cell.row >= corner.row && cell.row < corner.row + rows && cell.column >= corner.column &&
           cell.column < corner.column + columns;
  }
};

struct Grid {
  Text label;
  /// '0' and '1'.
  std::vector<std::string> rows;
  /// Draws a '1' as something amiss and a '0' as nothing, and not as digits.
  bool faults = false;
  /// How many of the last rows and columns are shaded.
  int margin = 0;
  std::optional<Area> window;
  std::vector<Cell> marks;
};

struct Segment {
  Text label;
  Text content;
  /// Its first and last position.
  std::string range;
  /// Empty if there are too many to show.
  std::string letters;
};

/// A sequence cut into parts, with one position marked. Only a bar with letters is to scale.
struct Bar {
  Text label;
  std::vector<Segment> segments;
  std::size_t marked_segment = 0;
  /// How far through that segment the mark is, from 0 to 1.
  double mark = 0;
  std::string mark_label;
};

struct Table {
  std::vector<Text> header;
  std::vector<std::vector<Text>> rows;
};

/// What a cell of a sheet is to the step in hand.
enum class Tone { plain, now, near, wall, done };

/// Cells with a few characters each: a board, a table of numbers, or a list.
struct Sheet {
  struct Entry {
    std::string text;
    Tone tone = Tone::plain;
  };

  Text label;
  /// Either may be empty.
  std::vector<Text> row_names;
  std::vector<std::string> column_names;
  std::vector<std::vector<Entry>> rows;
  /// What its tones mean.
  std::vector<std::pair<Tone, Text>> key;
};

/// Vertices and edges, which the page lays out.
struct Graph {
  struct Vertex {
    std::string name;
    /// A value that belongs to it, such as its distance. It may be empty.
    std::string note;
    Tone tone = Tone::plain;
  };
  struct Edge {
    /// Indexes into the vertices.
    std::size_t from = 0;
    std::size_t to = 0;
    std::string label;
    /// The step in hand is about it.
    bool is_current = false;
  };
  /// A tree's edges lead from a parent, which comes before its children.
  enum class Form { undirected, directed, tree };

  Text label;
  Form form = Form::directed;
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;
  std::vector<std::pair<Tone, Text>> key;
};

using Figure = std::variant<Rings, Grid, Bar, Table, Sheet, Graph>;

}  // namespace puri::doc
