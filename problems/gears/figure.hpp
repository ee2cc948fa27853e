#pragma once

#include <string>
#include <vector>

#include "problems/lesson/figure.hpp"

namespace puri::gears {

/// The gears that a picture shows, as rising indexes: all of a short train, and of a long one
/// those in `wanted` with their nearest neighbours.
std::vector<std::size_t> gears_to_show(std::size_t count, const std::vector<std::size_t>& wanted);

/// With `compare`, each link says whether the touching teeth differ.
doc::Rings draw_gears(const std::vector<std::string>& teeth, const std::vector<std::size_t>& shown,
                      bool compare);

}  // namespace puri::gears
