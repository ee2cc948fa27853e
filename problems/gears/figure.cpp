#include "gears/figure.hpp"

#include <algorithm>
#include <set>

#include "gears/explain_texts.hpp"
#include "gears/input.hpp"

namespace puri::gears {

std::vector<std::size_t> gears_to_show(std::size_t count, const std::vector<std::size_t>& wanted) {
  constexpr std::size_t most = 5;
  std::set<std::size_t> shown;
  for (std::size_t distance = 0; shown.size() < std::min(count, most); ++distance) {
    for (const std::size_t gear : wanted) {
      // An index below zero wraps round, and is left out with those past the end.
      for (const std::size_t near : {gear - distance, gear + distance}) {
        if (near < count && shown.size() < most) shown.insert(near);
      }
    }
  }
  return {shown.begin(), shown.end()};
}

doc::Rings draw_gears(const std::vector<std::string>& teeth, const std::vector<std::size_t>& shown,
                      bool compare) {
  doc::Rings figure{.faces = "NS"};
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const std::size_t gear = shown[i];
    doc::Ring ring{.label = msg::ring_label(gear + 1), .cells = teeth[gear]};
    if (i + 1 < shown.size() && shown[i + 1] != gear + 1) {
      ring.link = doc::Link::gap;
    } else if (i + 1 < shown.size() && compare) {
      ring.link = is_meshed(teeth, gear) ? doc::Link::differ : doc::Link::same;
    }
    figure.rings.push_back(ring);
  }
  return figure;
}

}  // namespace puri::gears
