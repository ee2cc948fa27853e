#include <fmt/format.h>

#include <algorithm>

#include "languages/common/helpers.hpp"
#include "languages/javascript/support.hpp"
#include "syntax/scopes.hpp"
#include "trace/recorder.hpp"
#include "trace/state.hpp"

namespace puri::javascript {
namespace {

using syntax::Node;
using syntax::Role;

const Node& function_around(const Node& node) {
  const Node& outer = node.parent();
  return !outer || outer.is(Role::function, Role::lambda) ? outer : function_around(outer);
}

// Where a function's own code starts. Nothing may come before "use strict".
std::size_t start_of(const Node& body) {
  std::size_t start = body.parent() ? body.begin + 1 : 0;
  for (const Node* first : body.parts()) {
    if (first->type != "hash_bang_line" &&
        !(first->is(Role::simple) && first->part(0).is(Role::string)))
      return body.parent() ? start : first->begin;
    start = first->end;
  }
  return body.parent() ? start : body.end;
}

std::string label_of(const Node& function) {
  if (!function.parent()) return "<script>";
  const Node& holder = function.parent();
  const Node& name = function["name"]              ? function["name"]
                     : holder.is(Role::declarator) ? holder["name"]
                                                   : holder["nothing"];
  const bool is_plain = name.is(Role::name) || name.type == "property_identifier";
  return is_plain ? name.str() : std::string(trace::lambda_sign);
}

// The recorder is given a function that reads each variable.
class ScriptInstrumenter : public trace::Instrumenter {
 public:
  ScriptInstrumenter(const syntax::Tree& tree, const trace::LeftAlone& alone)
      : Instrumenter(tree, alone), scopes_(tree) {}

 private:
  [[nodiscard]] std::string frame() const {
    return function()->parent() ? fmt::format("puri${}", function()->begin) : "puri$script";
  }

  std::string add_local(const Node& name, std::string_view how = "declare") {
    locals_.push_back(name.text);
    return fmt::format("{0}.{1}({2}, {3}, \"{4}\", () => {4});", frame(), how, locals_.size() - 1,
                       name.begin, name.text);
  }

  std::string add_locals(const Node& pattern) {
    std::string calls;
    for (const Node* name : names_in(pattern)) calls += add_local(*name);
    return calls;
  }

  // Those of the functions around it that it uses, and for the script those that nothing declares.
  std::string add_outer_variables(const Node& owner) {
    std::string calls;
    for (const Node* use : owner.subtree()) {
      const syntax::Variable* variable = scopes_.variable_of(*use);
      if (variable == nullptr || std::ranges::count(locals_, use->text) > 0) continue;
      const Node& name = *variable->name;
      const bool is_undeclared = name.parent().is(Role::assignment) ||
                                 (name.parent().is(Role::loop) && !name.parent()["kind"]);
      if (!owner.parent() && is_undeclared) calls += add_local(name);
      if (!is_undeclared && !owner.holds(name) && function_around(name))
        calls += add_local(name, "capture");
    }
    return calls;
  }

  [[nodiscard]] std::string step_call(std::string_view name, std::size_t line,
                                      const std::string& writes) const override {
    return fmt::format("{}.{}({}, {}, {})", frame(), name, line, locals_.size(), writes);
  }

  [[nodiscard]] std::string index_call(const std::string& arguments) const override {
    return frame() + ".index(" + arguments;
  }

  bool open_function(const Node& owner) override {
    const bool is_script = !owner.parent();
    std::string opening = is_script ? ";const Puri$ = require(\"puri_frames.cjs\")" : "";
    opening +=
        fmt::format(";const {} = new Puri$(\"{}\", {});", frame(), label_of(owner), owner.line);
    opening += add_locals(owner["parameters"]);
    if (owner.type == "method_definition") {
      locals_.emplace_back("this");
      opening += fmt::format("{}.declare({}, {}, \"this\", () => this);", frame(),
                             locals_.size() - 1, owner.begin);
    }
    // Within the block, since the body may declare a variable of the same name as one further out.
    const std::string outer = add_outer_variables(owner);
    insert(start_of(is_script ? owner : owner["body"]),
           opening + (is_script ? "" : "try {") + outer);
    return true;
  }

  void close_function(const Node& owner) override {
    if (owner.parent())
      return insert(owner["body"].end - 1, "} finally {" + frame() + ".leave();}");
    insert(tree_.code().size(), "\n;" + frame() + ".leave();");
  }

  [[nodiscard]] std::string result_call() const override {
    return ";" + frame() + ".result(puri_result);";
  }

  [[nodiscard]] std::string result_type(const Node& statement) const override {
    return statement.part(0).type == "sequence_expression" ? "" : "const";
  }

  std::string declare(const Node& declaration) override {
    std::string calls = ";";
    for (const Node* declarator : declaration.parts()) calls += add_locals((*declarator)["name"]);
    return calls;
  }

  std::string declare_loop(const Node& loop) override {
    if (loop["kind"]) return add_locals(loop["name"]);
    return loop["initializer"].is(Role::declaration) ? declare(loop["initializer"]) : "";
  }

  [[nodiscard]] bool is_sequence(const Node& node) const override {
    return node.is(Role::block) || is_one_of(node.type, "switch_case switch_default");
  }

  [[nodiscard]] bool is_runnable(const Node& node) const override {
    const bool is_directive = node.is(Role::simple) && node.part(0).is(Role::string);
    return Instrumenter::is_runnable(node) && !is_directive;
  }

  // Most of a program may stand in a callback, so only comparators and constructors are passed by.
  [[nodiscard]] bool steps_over(const Node& owner) const override {
    if (std::ranges::count(owner.children, "*", &Node::text) > 0) return true;  // a generator
    const bool compares =
        owner.parent().is(Role::arguments) && callee(owner.parent().parent()).text == "sort";
    return (compares || is_one_of(label_of(owner), "constructor compare cmp")) &&
           !trace::has_loop(owner);
  }

  void visit(const Node& node) override { walk_children(node); }

  syntax::Scopes scopes_;
};

}  // namespace

trace::Instrumented instrument(const syntax::Tree& tree, const trace::LeftAlone& alone) {
  return ScriptInstrumenter(tree, alone).instrument();
}

std::optional<trace::Recorder> recorder(const trace::RecorderRequest& request) {
  const auto built = build_instrumented(request, request.source.language, instrument);
  if (!built) return std::nullopt;
  const CacheEntry helpers =
      written_helpers(request.toolbox, helpers_in("javascript/recorder"), request.context.stop);
  Launch launch = built->program.launch(request.limits);
  launch.environment.push_back("NODE_PATH=" + helpers.folder.string());
  launch.readable.push_back(helpers.folder);
  return trace::Recorder{.inspector = {launch, {built->program.entry, helpers}},
                         .notes = built->notes};
}

}  // namespace puri::javascript
