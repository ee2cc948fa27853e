#pragma once

#include <memory>

#include "problems/pack/cases.hpp"
#include "problems/pack/made_cases.hpp"
#include "problems/pack/maker.hpp"
#include "problems/pack/references.hpp"
#include "problems/pack/snapshot.hpp"
#include "problems/pack/stored_cases.hpp"

namespace puri {

/// What the four parts of a folder's problem share.
struct PackParts {
  PackParts(const Toolbox& toolbox, ProblemFiles files) : programs(toolbox, std::move(files)) {}

  PackPrograms programs;
  Snapshot opened = snapshot_of(programs.files);
  References references{programs};
  StoredCases stored{programs, opened};
  PackCases cases{programs, references, stored};
  InputMaker maker{programs, stored};
  MadeCases made{programs, references, stored, maker};
};

std::shared_ptr<const Oracle> oracle_of(std::shared_ptr<const PackParts> parts);
std::shared_ptr<const InputSpace> inputs_of(std::shared_ptr<const PackParts> parts);
std::shared_ptr<const HuntSupport> hunt_support_of(std::shared_ptr<const PackParts> parts);

/// See `InputSpace::clean`.
Reply<CleanInput> clean_for_pack(const PackPrograms& programs, const InputFile& file,
                                 const RunContext& context);
/// A refusal that says that it is the validator's, unless it points at the place.
Response in_validators_words(Response response);

}  // namespace puri
