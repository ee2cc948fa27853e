#pragma once

#include "base/strings.hpp"

// Most statements were never written as Markdown, and their signs mean what they show: N*M, a wall
// of #, a '\'. So whatever Markdown could swallow is taken out before it is parsed, and put back
// after. So are formulas, of which Markdown knows nothing.
namespace puri::markdown {

struct Piece {
  /// As it was written.
  std::string text;
  /// If it is a formula, without the signs around it.
  std::string tex;
  /// The formula has a line of its own.
  bool is_displayed = false;
};

struct Shielded {
  /// Markdown, with a mark in the place of each piece.
  std::string source;
  std::vector<Piece> pieces;

  /// A part of the source, cut at its marks, with the pieces in their places.
  [[nodiscard]] std::vector<Piece> pieces_of(std::string_view part) const;
  /// The same as one text.
  [[nodiscard]] std::string restored(std::string_view part) const;
};

/// It also makes Markdown of the headings and the tables that a pasted page has.
Shielded shielded(std::string_view statement);

}  // namespace puri::markdown
