#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "languages/c/declarators.hpp"
#include "languages/c/macros.hpp"
#include "languages/c/support.hpp"
#include "languages/common/helpers.hpp"
#include "trace/instrumenter.hpp"
#include "trace/state.hpp"

namespace puri::c_language {
namespace {

using syntax::Node;
using syntax::Role;

// The header goes after the first includes, so that their precompiled form still serves, and
// before the macros that follow them.
std::size_t place_for_header(const syntax::Tree& tree) {
  std::size_t place = 0;
  for (const Node* node : tree.root().children) {
    if (node->type == "preproc_include") {
      place = node->end;
    } else if (place > 0 || !is_one_of(node->type, "preproc_def preproc_call")) {
      break;
    }
  }
  return place;
}

const Node& parameters_of(const Node& function) {
  const Node* node = &function["name"];
  while (*node && !(*node)["parameters"]) node = &(*node)["name"];
  return (*node)["parameters"];
}

bool is_assigned(const Node& function, std::string_view name) {
  return std::ranges::any_of(function.subtree(), [&](const Node* node) {
    return node->is(Role::assignment, Role::update) &&
           (*node)[node->is(Role::update) ? "value" : "left"].text == name;
  });
}

// The recorder has each variable's address, until a guard beside it goes out of scope.
class CInstrumenter : public trace::Instrumenter {
 public:
  CInstrumenter(const syntax::Tree& tree, const trace::LeftAlone& alone)
      : trace::Instrumenter(tree, alone), is_cpp_(is_cpp(tree)), types_(tree) {}

  trace::Instrumented with_header() {
    const std::size_t place = place_for_header(tree_);
    const std::string_view before = std::string_view(tree_.code()).substr(0, place);
    std::string header = "\n" + language_file("c/recorder/puri_trace.h") + types_.declarations();
    if (is_cpp_)
      header +=
          replace_all(language_file("c/recorder/puri_types.hpp"), "#include \"puri_trace.h\"", "");
    insert(place, fmt::format("{}#line {}\n", header, std::ranges::count(before, '\n') + 1));
    trace::Instrumented instrumented = instrument();
    instrumented.code += "\n" + types_.definitions() + language_file("c/recorder/puri_flush.h");
    return instrumented;
  }

 private:
  [[nodiscard]] std::string step_call(std::string_view name, std::size_t line,
                                      const std::string& writes) const override {
    return fmt::format("puri_{}({}, {})", name, line, writes);
  }

  [[nodiscard]] std::string index_call(const std::string& arguments) const override {
    return (is_cpp_ ? "puri_trace::index(" : "puri_index(") + arguments;
  }

  [[nodiscard]] std::string bind(const Declared& variable, const std::string& guard,
                                 std::string_view how, const std::string& prefix = "") const {
    const std::string name = prefix + variable.name->str();
    return fmt::format("puri_bind({}, \"{}\", (const void*)&{}, {}, {})", guard,
                       variable.name->text, name, types_.type_of(variable, name), how);
  }

  // The body of the class whose method this is, if it is one.
  [[nodiscard]] const Node& class_of(const Node& method) const {
    if (method.parent().type == "field_declaration_list") return method.parent();
    const Node& scope = parameters_of(method).parent()["name"]["scope"];
    for (const Node& node : tree_.nodes()) {
      if (scope && node.type == "field_declaration_list" &&
          node.parent()["name"].text == scope.text)
        return node;
    }
    return method["nothing"];
  }

  bool open_function(const Node& node) override {
    if (has_word(node, "constexpr consteval")) return false;
    const std::string name = node.is(Role::lambda)
                                 ? std::string(trace::lambda_sign) + lambda_name(node)
                                 : trace::on_one_line(declared_name(node));
    std::string opening =
        fmt::format("PURI_CALL(\"{}\", {}, {:d});", replace_all(name, "\"", ""),
                    node["name"] ? node["name"].line : node.line, node.is(Role::lambda));
    if (!node.is(Role::lambda) && !has_word(node, "static friend")) {
      for (const Declared& field : fields_in(class_of(node), is_cpp_))
        opening += bind(field, "0", "puri_plain", "this->") + ";";
    }
    for (const Node* parameter : parameters_of(node).parts()) {
      if (name == "main" || !parameter->is(Role::parameter) || leaves_alone(*parameter)) continue;
      for (const Declared& variable : declared_by(*parameter, is_cpp_)) {
        const bool is_steady = !is_assigned(node, variable.name->text);
        opening += bind(variable, "0", is_steady ? "puri_steady" : "puri_plain") + ";";
      }
    }
    walk_children(parameters_of(node));
    insert(node["body"].begin + 1, opening);
    return true;
  }

  static std::string lambda_name(const Node& lambda) {
    const Node& holder = lambda.parent();
    return holder.is(Role::declarator) ? " " + declared_name(holder).str() : "";
  }

  void close_function(const Node& /*function*/) override {}

  [[nodiscard]] std::string result_call() const override {
    return "puri_return(&puri_result, PURI_TYPE(puri_result));";
  }

  [[nodiscard]] std::string result_type(const Node& statement) const override {
    const Node& node = *function();
    const Node& declarator = node["name"];
    if (statement.part(0).type == "comma_expression") return "";
    std::string type = trace::on_one_line(node["type"]);
    for (const Node* part : declarator.children) {
      if (part->type == "trailing_return_type") type = trace::on_one_line(part->part(0));
    }
    // A call may give nothing, which no variable can hold.
    if (type.empty() && node.is(Role::lambda) && !statement.part(0).bare().is(Role::call))
      return "auto";
    const bool is_value = node.is(Role::lambda) || declarator.type == "function_declarator";
    return is_value && !is_one_of(type, "void auto") && trace::name_of(node) != "main" ? type : "";
  }

  std::string declare(const Node& declaration) override {
    if (has_word(declaration, "extern typedef")) return "";
    const std::string guard = fmt::format("puri_guard_{}", declaration.begin);
    const bool is_zeroed = has_word(declaration, "static");
    std::string calls;
    for (const Declared& variable : declared_by(declaration, is_cpp_)) {
      const bool is_blank = !variable.has_value && !is_zeroed;
      calls += bind(variable, "&" + guard, is_blank ? "puri_blank" : "puri_plain") + ";";
    }
    return calls.empty() ? "" : "PURI_GUARD(" + guard + ");" + calls;
  }

  [[nodiscard]] bool needs_block(const Node& statement) const override {
    return statement.type == "for_statement" && statement["initializer"].is(Role::declaration);
  }

  std::string declare_loop(const Node& loop) override {
    const Node& first = loop["initializer"];
    if (needs_block(loop)) {
      if (leaves_alone(first)) return "";
      // The declaration moves out of the loop's head, so that its guard can follow it.
      replace(*loop.children[0], "");
      replace(*loop.children[1], "");
      insert(first.end, declare(first) + "for (;");
      return "";
    }
    if (!loop["name"] || leaves_alone(loop["name"])) return "";
    std::string calls;
    for (const Declared& variable : declared_by(loop, is_cpp_))
      calls += bind(variable, "&puri_turn_guard", "puri_plain") + ";";
    return "PURI_GUARD(puri_turn_guard);" + calls;
  }

  void declare_global(const Node& declaration) {
    if (has_word(declaration, "extern") || declaration.parent().type == "template_declaration" ||
        declaration.within(Role::block))
      return;
    const std::vector<Declared> variables = declared_by(declaration, is_cpp_);
    if (variables.empty() || leaves_alone(declaration)) return;
    std::string calls;
    for (const Declared& variable : variables)
      calls += (calls.empty() ? "" : ", ") + bind(variable, "0", "puri_plain");
    insert(declaration.end, fmt::format("PURI_GLOBALS({}, ({}))", declaration.begin, calls));
  }

  void describe_class(const Node& body) {
    if (!is_cpp_ || body.parent().type == "union_specifier" || !body.text.ends_with('}')) return;
    std::string calls;
    for (const Declared& field : fields_in(body, is_cpp_)) {
      if (!leaves_alone(*field.owner))
        calls += fmt::format("puri_trace::field(\"{0}\", this->{0});", field.name->text);
    }
    const Node& closing = *body.children.back();
    if (!calls.empty() && !leaves_alone(closing)) {
      insert(closing.begin, fmt::format("PURI_FIELDS(\"{}\", {})",
                                        declared_name(body.parent()["name"]).text, calls));
    }
  }

  // Only the call that makes a block of memory knows its size.
  void visit_allocation(const Node& node) {
    const Node& count = node["name"]["length"];
    const bool is_new = node.type == "new_expression" && count && node["name"].parts().size() == 1;
    const Node& wrapped = is_new ? node : *node.children.back();
    const bool wraps = (is_new || node.type == "delete_expression") && !leaves_alone(node);
    if (wraps) insert(wrapped.begin, is_new ? "puri_trace::made(" : "puri_trace::gone(");
    if (wraps && is_new) insert(count.begin, "puri_trace::counted(");
    walk_children(node);
    if (wraps && is_new) insert(count.end, ")");
    if (wraps) insert(wrapped.end, ")");
  }

  [[nodiscard]] bool is_sequence(const Node& node) const override {
    return node.is(Role::block) || node.type.starts_with("preproc_if") ||
           is_one_of(node.type, "case_statement preproc_else preproc_elif");
  }

  [[nodiscard]] bool is_runnable(const Node& node) const override {
    return trace::Instrumenter::is_runnable(node) || node.type == "goto_statement";
  }

  [[nodiscard]] bool labels_name_loops() const override { return false; }

  void visit(const Node& node) override {
    if (node.parent().type == loop_macro && node.field == "value") return;
    if (node.type == "storage_class_specifier" && node.text == "register") return replace(node, "");
    if (node.field == "function" && is_one_of(node.text, "malloc calloc realloc free"))
      return replace(node, "puri_" + node.str());
    if (is_one_of(node.type, "new_expression delete_expression")) return visit_allocation(node);
    walk_children(node);
    if (node.type == "field_declaration_list") describe_class(node);
    if (node.type == "declaration" && function() == nullptr &&
        node.parent().type != "field_declaration_list")
      declare_global(node);
  }

  bool is_cpp_;
  TypeWriter types_;
};

}  // namespace

trace::Instrumented instrument(const syntax::Tree& tree, const trace::LeftAlone& alone) {
  return CInstrumenter(tree, alone).with_header();
}

}  // namespace puri::c_language
