#include <map>

#include "languages/common/helpers.hpp"
#include "languages/javascript/support.hpp"
#include "repair/edited_source.hpp"
#include "repair/schemata.hpp"

namespace puri::javascript {

std::optional<repair::MutantRunner> mutant_runner(const repair::Task& task,
                                                  const syntax::Tree& tree, repair::Batch batch,
                                                  const Stop& stop) {
  // The source keeps its length as it is made ready, so the splices still fit.
  std::map<std::string, std::string> files{
      {"program", repair::edited_source(task.source, tree.code()).code},
      {"variants", repair::splices_json(batch)}};
  if (batch.empty()) {
    const repair::Schemata probes{.reach = "puriReach",
                                  .is_fixed = [](const syntax::Node&) { return false; }};
    files["probed"] =
        repair::edited_source(task.source, spliced(tree.code(), schemata_of(tree, {}, {}, probes)))
            .code;
  }
  return scripted_runner(task, language_file("javascript/mutants/driver.cjs"), std::move(files),
                         stop);
}

}  // namespace puri::javascript
