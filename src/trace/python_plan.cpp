#include "trace/python_plan.hpp"

#include <fmt/format.h>

#include "trace/loops.hpp"
#include "trace/marker.hpp"
#include "trace/uses.hpp"
#include "trace/writes.hpp"

namespace puri::trace {
namespace {

using syntax::Node;
using syntax::Role;

std::string plan_of_statement(const Node& statement, const Names& functions) {
  const Node& body = statement["body"];
  const std::size_t last = !body ? last_line(statement) : std::max(body.line - 1, statement.line);
  std::string plan;
  if (statement.is(Role::loop)) plan += fmt::format("loop\t{}\n", statement.line);
  if (last > statement.line && !statement.is(Role::compound))
    plan += fmt::format("span\t{}\t{}\n", statement.line, last);
  for (const Write& write : writes_of(statement, functions)) {
    plan += fmt::format("write\t{}\t{}", statement.line, write.word());
    for (const Node* index : write.place.indexes) {
      if (!is_plain_sum(*index)) break;
      plan += "\t" + replace_all(on_one_line(*index), "\t", " ");
    }
    plan += "\n";
  }
  return plan;
}

}  // namespace

std::string python_plan(const syntax::Tree& tree) {
  const Names functions = functions_of(tree);
  Names names;
  std::string plan = fmt::format("end\t{}\n", last_line(tree.root()));
  for (const Node& node : tree.nodes()) {
    if (node.is(Role::name) && names.insert(node.text).second)
      plan += fmt::format("name\t{}\n", node.text);
    if (node.is(Role::function) && is_stepped_over(node))
      plan += fmt::format("skip\t{}\n", node.line);
    if (node.is_statement()) plan += plan_of_statement(node, functions);
  }
  return plan;
}

}  // namespace puri::trace
