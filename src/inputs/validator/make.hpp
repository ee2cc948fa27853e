#pragma once

#include "inputs/request.hpp"
#include "inputs/validator/survey.hpp"

namespace puri::inputs {

/// The grammar found nothing wrong with it. Nothing if no such input came of a few tries.
std::optional<Made> make_input(const Grammar& grammar, const Survey& survey,
                               const CaseRequest& request);

}  // namespace puri::inputs
