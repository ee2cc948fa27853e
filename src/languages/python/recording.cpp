
#include <fmt/format.h>

#include "languages/python/support.hpp"
#include "trace/instrumenter.hpp"
#include "trace/loops.hpp"
#include "trace/recorder.hpp"
#include "trace/uses.hpp"
#include "trace/writes.hpp"

namespace puri::python {
namespace {

using syntax::Node;
using syntax::Role;

std::string plan_of_statement(const Node& statement, const trace::Names& functions) {
  const Node& body = statement["body"];
  const std::size_t last =
      !body ? trace::last_line(statement) : std::max(body.line - 1, statement.line);
  std::string plan;
  if (statement.is(Role::loop)) plan += fmt::format("loop\t{}\n", statement.line);
  if (last > statement.line && !statement.is(Role::compound))
    plan += fmt::format("span\t{}\t{}\n", statement.line, last);
  for (const trace::Write& write : trace::writes_of(statement, functions)) {
    plan += fmt::format("write\t{}\t{}", statement.line, write.word());
    for (const Node* index : write.place.indexes) {
      if (!trace::is_plain_sum(*index)) break;
      plan += "\t" + replace_all(trace::on_one_line(*index), "\t", " ");
    }
    plan += "\n";
  }
  return plan;
}

}  // namespace

std::string plan_of(const syntax::Tree& tree) {
  const trace::Names functions = trace::functions_of(tree);
  trace::Names names;
  std::string plan = fmt::format("end\t{}\n", trace::last_line(tree.root()));
  for (const Node& node : tree.nodes()) {
    if (node.is(Role::name) && names.insert(node.text).second)
      plan += fmt::format("name\t{}\n", node.text);
    if (node.is(Role::function) && trace::is_stepped_over(node))
      plan += fmt::format("skip\t{}\n", node.line);
    if (node.is_statement()) plan += plan_of_statement(node, functions);
  }
  return plan;
}

std::optional<trace::Recorder> recorder(const trace::RecorderRequest& request) {
  if (request.plain().error) return std::nullopt;
  const Launch launch = request.plain().launch(request.limits);
  return trace::Recorder{
      .inspector = with_helpers(request.toolbox, launch, "python/recorder", request.context.stop),
      .files = {{"puri-plan.txt", plan_of(request.tree)}}};
}

}  // namespace puri::python
