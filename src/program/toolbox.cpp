#include "program/toolbox.hpp"

namespace puri {

Outcome Toolbox::run(const Launch& launch, std::string_view input, const Stop& stop,
                     const ScratchFiles& files, Gate::Company company) const {
  const Gate::Turn turn(gate_, company, stop);
  return run_process(launch, input, stop, files);
}

}  // namespace puri
