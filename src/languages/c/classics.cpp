#include <algorithm>

#include "languages/c/support.hpp"
#include "languages/c/texts.hpp"
#include "languages/common/classics.hpp"

namespace puri::c_language {

namespace classics {
namespace {

using namespace edits;

constexpr Classic comparator_not_strict{ids::comparator_not_strict, msg::comparator_not_strict};
constexpr Classic erased_iterator{ids::erased_iterator, msg::erased_iterator};
constexpr Classic unsigned_size{ids::unsigned_size, msg::unsigned_size};

bool is_given_to(const Editor& editor, const Node& callable, std::string_view sorts) {
  const std::string_view own = callable.is(function) ? declared_name(callable).text : "";
  return std::ranges::any_of(editor.tree.nodes(), [&](const Node& argument) {
    return argument.parent().is(arguments) && (&argument == &callable || argument.text == own) &&
           is_one_of(callee(argument.parent().parent()).text, sorts);
  });
}

void mend_comparator(Editor& editor, const Node& node) {
  if (!node.is(function, lambda)) return;
  const std::string_view head = node.text.substr(0, node["body"].begin - node.begin);
  const bool must_be_strict = contains(replace_all(head, " ", ""), "operator<(") ||
                              is_given_to(editor, node, "sort stable_sort");
  Splices strict;
  for (const Node* given : results_of(node)) {
    const Node& sign = (*given)["operator"];
    if (must_be_strict && is_one_of(sign.text, "<= >="))
      strict.push_back(instead_of(sign, std::string(sign.text.substr(0, 1))));
    if (sign.text == "-" && given->is(arithmetic) && editor.clues.overflows &&
        is_given_to(editor, node, "qsort")) {
      const std::string left = (*given)["left"].str();
      const std::string right = (*given)["right"].str();
      editor.add_classic(
          comparator_overflow, *given,
          {instead_of(*given, "(" + left + " > " + right + ") - (" + left + " < " + right + ")")});
    }
  }
  if (strict.empty()) return;
  const auto results = results_of(node);
  const auto first = std::ranges::find_if(
      results, [&](const Node* given) { return given->end >= strict.front().end; });
  editor.add_classic(comparator_not_strict, **first, std::move(strict));
}

// It wraps round to a huge number, after which a loop runs off the end.
void sign_size(Editor& editor, const Node& node) {
  const Node& left = node["left"];
  const bool is_size = is_one_of(callee(left).text, "size length strlen");
  if (node.is(arithmetic) && node["operator"].text == "-" && is_size &&
      node.parent().is(comparison) && (editor.clues.ends_badly || editor.clues.leaves_bounds))
    editor.add_classic(unsigned_size, node, wrapped("(int) ", left, ""));
}

void finish_line(Editor& editor, const Node& node) {
  const Node& stream = node["arguments"].part(0);
  if (callee(node).text != "getline" || !stream.text.ends_with("cin")) return;
  if (contains(editor.tree.code(), "ignore")) return;
  skip_rest_of_line(editor, node, stream.str() + ".ignore();",
                    [](const Node& inner) { return inner["operator"].text == ">>"; });
}

// `v.erase(it)` leaves `it` pointing at nothing. Its result is the next item.
void keep_iterator_valid(Editor& editor, const Node& node) {
  const Node& erasing = node.part(0);
  const Node& iterator = erasing["arguments"].part(0);
  if (!node.is(simple) || callee(erasing).text != "erase" || !iterator.is(name) ||
      erasing["arguments"].part(1))
    return;
  const auto is_step = [&](const Node& step) {
    return step.is(update) && step["operator"].text == "++" && step["value"].text == iterator.text;
  };
  const std::string kept = iterator.str() + " = " + erasing.str();
  if (is_step(node.next().part(0))) {
    editor.add_classic(erased_iterator, node,
                       {instead_of(erasing, kept), editor.removal(node.next())});
  } else if (is_step(node.within(loop)["update"])) {
    const Node& loop_around = node.within(loop);
    const auto body = statements_in(loop_around["body"]);
    const Node& choosing = *body.back();
    if (!choosing.is(branch) || choosing["alternative"] || !choosing.holds(node)) return;
    editor.add_classic(erased_iterator, node,
                       {instead_of(loop_around["update"], ""), instead_of(erasing, kept),
                        syntax::insertion(choosing.end, " else ++" + iterator.str() + ";")});
  }
}

}  // namespace
}  // namespace classics

void edit_classics(edits::Editor& editor, const syntax::Node& node) {
  using namespace classics;
  cast_product(editor, node, "long long");
  mend_comparator(editor, node);
  sign_size(editor, node);
  finish_line(editor, node);
  keep_iterator_valid(editor, node);
  if (node.is(loop) && node["value"].is(name))
    copy_what_is_iterated(editor, node, "push_back erase insert",
                          "decltype(" + node["value"].str() + ")(", ")");
}

}  // namespace puri::c_language
