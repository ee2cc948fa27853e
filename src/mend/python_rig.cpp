#include "base/json.hpp"
#include "mend/rig.hpp"

namespace puri::mend {

std::optional<Rig> python_rig(const Task& task, const syntax::Tree& tree, Batch batch,
                              const Stop& stop) {
  SourceFile driver = task.source;
  driver.code = rig_file("driver.py");
  const Program program = build(task.toolbox, driver, Variant::usual, {.stop = stop});
  if (program.error) return std::nullopt;
  Json variants = Json::array({Json::array()});
  for (const Edit* edit : batch) {
    Json splices = Json::array();
    for (const auto& [begin, end, text] : edit->splices) splices.push_back({begin, end, text});
    variants.push_back(std::move(splices));
  }
  // The source keeps its length as it is made ready, so the splices still fit.
  return Rig{{},
             [&task, program, code = edited_source(task.source, tree.code()).code,
              listed = dump(variants)](std::span<const Attempt> attempts, const Stop& unwanted) {
               return run_driver(task, program.launch(task.limits()),
                                 {{"program", code}, {"variants", listed}}, attempts, unwanted);
             }};
}

}  // namespace puri::mend
