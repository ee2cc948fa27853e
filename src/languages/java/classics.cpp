#include "languages/common/classics.hpp"
#include "languages/java/support.hpp"
#include "languages/java/texts.hpp"

namespace puri::java {

namespace classics {
namespace {

using namespace edits;

constexpr Classic removes_by_index{ids::removes_by_index, msg::removes_by_index};

void compare_safely(Editor& editor, const Node& node) {
  const bool is_comparator =
      node.is(lambda)
          ? node["parameters"].parts().size() == 2
          : node.is(function) && is_one_of(declared_name(node).text, "compare compareTo");
  if (!is_comparator) return;
  for (const Node* given : results_of(node)) {
    const Node& difference = given->is(cast) ? (*given)["value"].bare() : *given;
    // Only a run shows that an int has overflowed, while a cast can lose the sign without that.
    if (!difference.is(arithmetic) || difference["operator"].text != "-" ||
        !(given->is(cast) || editor.clues.overflows))
      continue;
    const std::string operands = difference["left"].str() + ", " + difference["right"].str();
    editor.add_classic(comparator_overflow, *given,
                       {instead_of(*given, (given->is(cast) ? "Long" : "Integer") +
                                               (".compare(" + operands + ")"))});
  }
}

void finish_line(Editor& editor, const Node& node) {
  if (callee(node).text != "nextLine" || node.parent().is(simple)) return;
  skip_rest_of_line(editor, node, editor.ended(node.str()), [](const Node& inner) {
    return is_one_of(callee(inner).text, "nextInt nextLong nextDouble next");
  });
}

void remove_by_value(Editor& editor, const Node& node) {
  const Variable* numbers = editor.scopes.variable_of(receiver(node));
  const Node& given = node["arguments"].part(0);
  if (callee(node).text == "remove" && numbers != nullptr &&
      numbers->type.ends_with("List<Integer>") && given.is(name, syntax::Role::index))
    editor.add_classic(removes_by_index, node, wrapped("Integer.valueOf(", given, ")"), 0.8);
}

}  // namespace
}  // namespace classics

void edit_classics(edits::Editor& editor, const syntax::Node& node) {
  using namespace classics;
  cast_product(editor, node, "long");
  compare_safely(editor, node);
  finish_line(editor, node);
  remove_by_value(editor, node);
  copy_what_is_iterated(editor, node, "remove add", "new java.util.ArrayList<>(", ")");
}

}  // namespace puri::java
