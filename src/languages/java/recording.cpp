#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "languages/java/helpers.hpp"
#include "languages/java/support.hpp"
#include "trace/instrumenter.hpp"
#include "trace/recorder.hpp"
#include "trace/state.hpp"

namespace puri::java {
namespace {

using syntax::Node;
using syntax::Role;

bool has_modifier(const Node& node, std::string_view word) {
  const Node& first = node.part(0);
  return first.type == "modifiers" && std::ranges::count(first.children, word, &Node::text) > 0;
}

// Many programs bring a quick reader or writer, whose steps would bury their own.
bool is_plumbing(const Node& body) {
  const std::string_view name = body.parent()["name"].text;
  const auto words = {"Reader", "Scanner", "Writer", "Printer", "Input", "Output", "IO", "Fast"};
  return std::ranges::any_of(words, [&](const char* word) { return contains(name, word); }) &&
         !contains(body.text, "void main");
}

// Java has no addresses, so the recorder is told each new value of a local variable.
class JavaInstrumenter : public trace::Instrumenter {
 public:
  using Instrumenter::Instrumenter;

 private:
  [[nodiscard]] std::string frame() const { return fmt::format("puri${}", function()->begin); }

  [[nodiscard]] std::string set_call(std::string_view name) const {
    return fmt::format("{0}.set({1}, \"{2}\", {2})", frame(),
                       std::ranges::find(locals_, name) - locals_.begin(), name);
  }

  std::string add_local(const Node& name, bool has_value = true) {
    locals_.push_back(name.text);
    return has_value ? set_call(name.text) + ";" : "";
  }

  [[nodiscard]] std::string step_call(std::string_view name, std::size_t line,
                                      const std::string& writes) const override {
    return fmt::format("{}.{}({}, {}, {})", frame(), name, line, locals_.size(), writes);
  }

  [[nodiscard]] std::string index_call(const std::string& arguments) const override {
    return frame() + ".index(" + arguments;
  }

  bool open_function(const Node& method) override {
    const bool has_this = !method.is(Role::lambda) && !has_modifier(method, "static");
    const Node& body = method["body"];
    const Node& parameters = method["parameters"];
    std::string opening =
        fmt::format("final puri.Frame {} = puri.Frame.enter(\"{}\", {}, {}); try {{", frame(),
                    method.is(Role::lambda) ? trace::lambda_sign : trace::name_of(method),
                    (method["name"] ? method["name"] : method).line, has_this ? "this" : "null");
    for (const Node* parameter :
         parameters.is(Role::name) ? std::vector{&parameters} : parameters.parts()) {
      const Node& last =
          parameter->type == "spread_parameter" ? *parameter->children.back() : *parameter;
      if (trace::name_of(method) != "main") opening += add_local(declared_name(last));
    }
    const bool calls_other = body.part(0).type == "explicit_constructor_invocation";
    insert(calls_other ? body.part(0).end : body.begin + 1, opening);
    return true;
  }

  void close_function(const Node& method) override {
    insert(method["body"].end - 1, "} finally {" + frame() + ".leave();}");
  }

  [[nodiscard]] std::string result_call() const override {
    return frame() + ".result(puri_result);";
  }

  [[nodiscard]] std::string result_type(const Node& /*statement*/) const override {
    const Node& method = *function();
    return trace::on_one_line(method["type"]) + trace::on_one_line(method["dimensions"]);
  }

  std::string declare(const Node& declaration) override {
    std::string calls;
    for (const Node* child : declaration.children) {
      if (child->is(Role::declarator))
        calls += add_local((*child)["name"], static_cast<bool>((*child)["value"]));
    }
    return calls;
  }

  std::string declare_loop(const Node& loop) override {
    return loop["name"] ? add_local(loop["name"]) : declare(loop["initializer"]);
  }

  void visit_class(const Node& body) {
    if (is_plumbing(body)) return;
    walk_children(body);
    const bool has_statics = std::ranges::any_of(body.children, [](const Node* member) {
      return member->is(Role::declaration) && has_modifier(*member, "static");
    });
    const Node& name = body.parent()["name"];
    if (has_statics && name)
      insert(body.end - 1, "static {puri.Frame.watch(" + name.str() + ".class);}");
  }

  [[nodiscard]] bool is_sequence(const Node& node) const override {
    return node.is(Role::block) || node.type == "switch_block_statement_group";
  }

  [[nodiscard]] bool is_runnable(const Node& node) const override {
    return trace::Instrumenter::is_runnable(node) ||
           is_one_of(node.type, "yield_statement synchronized_statement");
  }

  [[nodiscard]] bool steps_over(const Node& method) const override {
    const bool starts_thread =
        method.is(Role::lambda) && method.parent().parent()["type"].text == "Thread";
    return !starts_thread && trace::Instrumenter::steps_over(method);
  }

  void visit(const Node& node) override {
    if (node.type == "explicit_constructor_invocation") return;
    if (node.type == "class_body") return visit_class(node);
    const Node& target = node[node.is(Role::update) ? "value" : "left"].bare();
    const bool writes_local = function() != nullptr && node.is(Role::assignment, Role::update) &&
                              std::ranges::count(locals_, target.text) > 0 && !leaves_alone(node);
    if (writes_local) insert(node.begin, frame() + ".keep(");
    walk_children(node);
    if (writes_local) insert(node.end, "," + set_call(target.text) + ")");
  }
};

}  // namespace

trace::Instrumented instrument(const syntax::Tree& tree, const trace::LeftAlone& alone) {
  return JavaInstrumenter(tree, alone).instrument();
}

std::optional<trace::Recorder> recorder(const trace::RecorderRequest& request) {
  Language language = request.source.language;
  const auto helpers =
      build_helpers(request.toolbox, language, "java/recorder", request.context.stop);
  if (!helpers) return std::nullopt;
  language.compile.insert(language.compile.begin() + 1, {"-cp", helpers->folder});
  language.readable.push_back(helpers->folder);
  const auto built = build_instrumented(request, language, instrument);
  if (!built) return std::nullopt;
  return trace::Recorder{.inspector = with_helpers(built->program, *helpers, request.limits),
                         .notes = built->notes};
}

}  // namespace puri::java
