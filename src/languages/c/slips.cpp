#include <algorithm>
#include <set>

#include "languages/c/support.hpp"
#include "languages/common/type_slips.hpp"

namespace puri::c_language {

namespace slips {
namespace {

using namespace edits;
using syntax::Role;

using Declared = std::set<const Variable*>;

bool mentions(const Editor& editor, const Node& node, const Declared& declared) {
  if (node.is(Role::index)) return mentions(editor, node["object"], declared);
  if (node.is(call)) return false;
  return declared.contains(editor.scopes.variable_of(node)) ||
         std::ranges::any_of(node.children,
                             [&](const Node* inner) { return mentions(editor, *inner, declared); });
}

// printf and scanf have to hear of the new type too.
void follow_in_formats(const Editor& editor, const Node& /*within*/, const Declared& declared,
                       const Widening& widening, Splices& splices) {
  if (splices.empty()) return;
  for (const Node& node : editor.tree.nodes()) {
    const Node& format = node["arguments"].part(0);
    if (!node.is(call) || !is_one_of(callee(node).text, "printf scanf") || !format.is(string))
      continue;
    std::size_t operand = 0;
    for (std::size_t at = format.text.find('%'); at != std::string::npos;) {
      const std::size_t end = format.text.find_first_not_of("0123456789.-", at + 1);
      const bool is_plain_sign = format.text[end] == '%';
      if (!is_plain_sign && mentions(editor, node["arguments"].part(++operand), declared) &&
          contains("dif", format.text.substr(end, 1)))
        splices.push_back(
            {format.begin + end, format.begin + end + 1, widening.to == "double" ? "lf" : "lld"});
      at = format.text.find('%', end + 1);
    }
  }
}

void initialise(Editor& editor, const Node& node) {
  for (const Node* declared : node.children) {
    if (declared->field != "name") continue;
    const auto give = [&](double cost, const std::string& value) {
      editor.add(Kind::uninitialised, cost, node,
                 {syntax::insertion(declared->end, " = " + value)});
    };
    if (declared->type == "array_declarator" && integer_of((*declared)["size"])) give(2.4, "{0}");
    if (!declared->is(name) || !editor.scopes.sort_of(*declared).may_be_number()) continue;
    give(2.2, "0");
    give(3.2, "1");
  }
}

// The grammar leaves a macro's value as one piece of text.
void enlarge_macro(Editor& editor, const Node& value) {
  const std::string digits(value.text.substr(0, value.text.find_first_not_of("0123456789")));
  if (digits.empty() || digits.size() > 9) return;
  const bool is_size = editor.clues.leaves_bounds;
  const std::int64_t old = std::stoll(digits);
  for (const auto& [larger, cost] : {std::pair{old + 1, 2.2}, {2 * old, 3.2}, {10 * old, 3.0}}) {
    editor.add(is_size ? Kind::array_size : Kind::too_small, cost - (is_size ? 2 : 0), value,
               {{value.begin, value.begin + digits.size(), std::to_string(larger)}});
  }
}

void edit_call(Editor& editor, const Node& node) {
  const auto given = node["arguments"].parts();
  if (is_cpp(editor.tree) && callee(node).text == "sort" && given.size() == 2)
    append_argument(editor, Kind::sorting, 2.8, node, "std::greater<>()");
  if (callee(node).text != "scanf") return;
  for (const Node* target : given) {
    if (target->is(name, Role::index) && editor.scopes.sort_of(*target).depth == 0)
      editor.replace(Kind::conversion, 0.3, *target, "&" + target->str());
  }
}

// The operands of `cin >> a >> b` or `cout << a << b`, without the stream. Empty for any other
// statement.
std::vector<const Node*> streamed_in(const Node& statement, std::string_view stream) {
  std::vector<const Node*> operands;
  const Node* chain = &statement.part(0);
  for (; is_one_of((*chain)["operator"].text, "<< >>"); chain = &(*chain)["left"])
    operands.insert(operands.begin(), &(*chain)["right"]);
  if (!statement.is(simple) || !chain->text.ends_with(stream)) operands.clear();
  return operands;
}

// Values that run into each other, in one `cout` or in all those of a loop.
void separate_output(Editor& editor, const Node& node) {
  if (words_of(editor.clues.actual).size() >= words_of(editor.clues.expected).size()) return;
  const bool has_lines = contains(trim(editor.clues.expected), "\n");
  for (const auto& [gap, cost] : {Option{" << ' '", 1.8}, {" << '\\n'", has_lines ? 1.7 : 2}}) {
    const auto operands = streamed_in(node, "cout");
    for (const Node* operand : operands) {
      if (operand->text != "endl")
        editor.add(Kind::layout, cost, node, {syntax::insertion(operand->end, gap)});
    }
    Splices in_loop;
    for (const Node* inner : node.is(loop) ? node.subtree() : std::vector<const Node*>()) {
      const auto printed = streamed_in(*inner, "cout");
      if (!printed.empty() && !printed.back()->is(string, character) &&
          printed.back()->text != "endl")
        in_loop.push_back(syntax::insertion(printed.back()->end, gap));
    }
    if (in_loop.size() > 1) editor.add(Kind::layout, cost + 0.4, node, std::move(in_loop));
  }
}

void edit_slips(Editor& editor, const Node& node) {
  if (node.type == "preproc_def") enlarge_macro(editor, node["value"]);
  if (node.is(call) && !node.is_guessed) edit_call(editor, node);
  if (node.is(simple, loop) && !node.is_guessed) separate_output(editor, node);
  exchange_names(editor, node, streamed_in(node, "cin"));
  edit_types(editor, node,
             {.wide = "long long", .follow = follow_in_formats, .widens_throughout = true});
  // The grammar takes `vector<int> a(n);` for a function's declaration.
  const bool is_length =
      node.is(parameter) && !node["name"] && node.within(declaration).within(block);
  if (node.field == "size" || is_length) enlarge_array(editor, node);
  if (node.is(declaration) && node.within(function)) initialise(editor, node);
}

std::string library(const Editor& editor) {
  return is_cpp(editor.tree) && !contains(editor.tree.code(), "using namespace std") ? "std::" : "";
}

std::string print(const Editor& editor, const std::string& literal) {
  if (contains(editor.tree.code(), "cout")) return "std::cout << " + literal + " << '\\n'";
  return "puts(" + (literal.starts_with('"') ? literal : '"' + literal + '"') + ")";
}

std::string leave(const Node& place) {
  return declared_name(place.within(function)).text == "main" ? "return 0" : "return";
}

std::string sort(const Editor& editor, const Variable& container) {
  const std::string target = container.name->str();
  if (!contains(container.type, "<")) return "";
  return editor.math("sort", target + ".begin(), " + target + ".end()").text;
}

std::string clear(const Editor& editor, const Variable& variable) {
  const std::string target = variable.name->str();
  if (is_one_of(variable.type.substr(0, 5), "queue stack prior")) return target + " = {}";
  if (contains(variable.type, "<")) return target + ".clear()";
  const std::string& code = editor.tree.code();
  if (contains(code, "string.h") || contains(code, "cstring") || contains(code, "stdc++"))
    return "memset(" + target + ", 0, sizeof " + target + ")";
  return "for (unsigned k = 0; k < sizeof " + target + "; k++) ((char*) " + target + ")[k] = 0";
}

std::string copy(const Editor& editor, const Variable& table, const std::string& copied) {
  const std::string own = table.name->str();
  if (contains(table.type, "<")) return "auto " + copied + " = " + own;
  if (table.name->within(parameter)) return "";  // it has become a pointer
  const std::string type = is_cpp(editor.tree) ? "decltype" : "__typeof__";
  return "static " + type + "(" + own + ") " + copied + "; memcpy(" + copied + ", " + own +
         ", sizeof " + own + ")";
}

constexpr std::string_view confusable[] = {"min max",
                                           "fmin fmax",
                                           "min_element max_element",
                                           "ceil floor round",
                                           "abs fabs",
                                           "lower_bound upper_bound",
                                           "find rfind",
                                           "push_back push_front",
                                           "pop_back pop_front",
                                           "front back",
                                           "isupper islower",
                                           "toupper tolower",
                                           "sort reverse",
                                           "first second"};

constexpr Idioms idioms(bool of_cpp) {
  return {.huge_numbers = "2000000000 4000000000000000000LL",
          .largest_int = "INT_MAX",
          .smallest_int = "INT_MIN",
          .more_conversions = "lld",
          .has_min_and_max = of_cpp,
          .has_streams = of_cpp,
          .printing = "print println printf puts putchar cout write",
          .reading = "input read scanf cin getchar gets getline",
          .confusable = confusable,
          .library = library,
          .print = print,
          .exit = leave,
          .sort = of_cpp ? sort : nullptr,
          .clear = clear,
          .copy = copy,
          .edit_slips = edit_slips,
          .edit_classics = edit_classics};
}

}  // namespace
}  // namespace slips

constinit const edits::Idioms c_idioms = slips::idioms(false);
constinit const edits::Idioms cpp_idioms = slips::idioms(true);

}  // namespace puri::c_language
