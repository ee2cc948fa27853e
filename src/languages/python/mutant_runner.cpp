#include "repair/mutant_runner.hpp"
#include "languages/common/helpers.hpp"
#include "languages/python/support.hpp"
#include "repair/edited_source.hpp"

namespace puri::python {

std::optional<repair::MutantRunner> mutant_runner(const repair::Task& task,
                                                  const syntax::Tree& tree, repair::Batch batch,
                                                  const Stop& stop) {
  // The source keeps its length as it is made ready, so the splices still fit.
  return scripted_runner(task, language_file("python/mutants/driver.py"),
                         {{"program", repair::edited_source(task.source, tree.code()).code},
                          {"variants", repair::splices_json(batch)}},
                         stop);
}

}  // namespace puri::python
