#pragma once

#include <map>
#include <set>

#include "syntax/splice.hpp"
#include "trace/writes.hpp"

// Adds the calls of a recorder to a source whose blocks have braces. Every line keeps its number.
namespace puri::trace {

/// What a compiler has refused, and so is to be left as it is.
struct LeftAlone {
  std::set<std::size_t> lines;
  /// Also the whole of each function that has one of these lines.
  std::set<std::size_t> functions_at;
};

struct Instrumented {
  std::string code;
  /// The lines and the functions that the trace will lack.
  std::set<std::size_t> lines_left_out;
  std::set<std::string> functions_left_out;
};

/// The walk over the source. A language says what to write at each place.
class Instrumenter {
 public:
  using Node = syntax::Node;

  Instrumenter(const syntax::Tree& tree, const LeftAlone& alone)
      : tree_(tree), alone_(alone), functions_(functions_of(tree)) {}
  virtual ~Instrumenter() = default;

  Instrumented instrument();

 protected:
  /// An expression that calls the recorder's `at`, `again` or `turn`, and is true.
  [[nodiscard]] virtual std::string step_call(std::string_view name, std::size_t line,
                                              const std::string& writes) const = 0;
  /// The same for `index`, up to its last argument.
  [[nodiscard]] virtual std::string index_call(const std::string& arguments) const = 0;
  /// Returns false if the function is to stay as it is.
  virtual bool open_function(const Node& function) = 0;
  virtual void close_function(const Node& function) = 0;
  /// A statement that sends the variable `puri_result`.
  [[nodiscard]] virtual std::string result_call() const = 0;
  /// The type in which to hold what a `return` gives, or empty.
  [[nodiscard]] virtual std::string result_type(const Node& statement) const = 0;
  /// What follows a declaration.
  virtual std::string declare(const Node& declaration) = 0;
  /// What each turn of a loop starts with. It may add splices to the loop's head.
  virtual std::string declare_loop(const Node& loop) = 0;
  /// The statement is to be in braces of its own.
  [[nodiscard]] virtual bool needs_block(const Node& /*statement*/) const { return false; }
  /// Whether its children are statements that run in turn.
  [[nodiscard]] virtual bool is_sequence(const Node& node) const {
    return node.is(syntax::Role::block);
  }
  /// Whether it is a step when it stands in such a sequence.
  [[nodiscard]] virtual bool is_runnable(const Node& node) const {
    return node.is_statement() || node.is(syntax::Role::block);
  }
  /// Whether the function's steps would only bury those of its caller.
  [[nodiscard]] virtual bool steps_over(const Node& function) const;
  /// A label names the loop after it, so nothing may come between them.
  [[nodiscard]] virtual bool labels_name_loops() const { return true; }
  /// Every node that is no statement comes here, and `walk_children` goes on below it.
  virtual void visit(const Node& node) = 0;

  void walk_children(const Node& node);
  void insert(std::size_t at, std::string text) {
    splices_.push_back(syntax::insertion(at, std::move(text)));
  }
  void replace(const Node& node, std::string text) {
    splices_.push_back(syntax::instead_of(node, std::move(text)));
  }
  /// Whether it must be left as it is, which is then noted.
  bool leaves_alone(const Node& node);
  /// The traced function that the walk is in, or null.
  [[nodiscard]] const Node* function() const { return function_; }

  const syntax::Tree& tree_;
  /// The variables of that function that are in scope.
  std::vector<std::string_view> locals_;

 private:
  void walk(const Node& node);
  void walk_function(const Node& function);
  void walk_sequence(const Node& node);
  void walk_statement(const Node& statement, bool is_alone, const std::string& opening = "");
  void walk_loop(const Node& loop, const std::string& writes);
  void walk_return(const Node& statement);
  std::string note_writes(const Node& statement);

  const LeftAlone& alone_;
  Names functions_;
  const Node* function_ = nullptr;
  /// For each index of a write, the first arguments of `index`.
  std::map<const Node*, std::string> indexes_;
  syntax::Splices splices_;
  Instrumented instrumented_;
};

/// A node's text on one line.
std::string on_one_line(const syntax::Node& node);

}  // namespace puri::trace
