#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

// One shape of syntax tree for every language, so that its users need know no grammar.
namespace puri::syntax {

struct Grammar;

/// What a node is, whatever its grammar calls it. The comments name its fields.
enum class Role {
  none,
  other,
  name,
  integer,
  real,
  string,
  character,
  boolean,
  arithmetic,  // left, operator, right
  comparison,  // the same, or more of each in a chain
  logic,       // left, operator, right
  negation,    // value
  unary,       // operator, value
  update,      // operator, value
  assignment,  // left, operator, right
  call,        // function, arguments
  member,      // object, name
  index,       // object, index
  slice,
  choice,  // condition, body, alternative
  brackets,
  cast,  // type, value
  list,
  collection,  // a list or a map that is made in another way than by listing its items
  arguments,
  parameters,
  binding,     // name, value: it gives a name a value, and is no assignment
  declarator,  // name, value, size
  parameter,   // type, name
  function,    // type, name, body
  lambda,      // parameters, body
  members,     // the body of a class
  otherwise,   // body
  block,
  // The rest are statements.
  simple,
  declaration,  // type, and one or more of name
  branch,       // condition, body, alternative
  loop,         // initializer, condition, update, body; or name, value, body
  jump,
  result,
  labelled,
  compound,
};

struct Node {
  Role role = Role::none;
  /// The grammar's own word for it.
  std::string_view type;
  /// What it is to its parent.
  std::string_view field;
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// From 1.
  std::size_t line = 0;
  /// It is more than a keyword or a sign.
  bool is_named = false;
  /// The parser had to guess somewhere within it, as it must at some macros.
  bool is_guessed = false;
  /// It is part of the statement above it, so that no other can stand beside it.
  bool is_clause = false;
  const Node* above = nullptr;
  /// Without comments.
  std::vector<const Node*> children;

  // Whatever is missing is a node with the role `none`, so these can be chained.
  explicit operator bool() const { return role != Role::none; }
  [[nodiscard]] const Node& operator[](std::string_view name) const;
  [[nodiscard]] const Node& parent() const;
  /// Among the named children.
  [[nodiscard]] const Node& part(std::size_t index) const;
  [[nodiscard]] const Node& next() const;
  [[nodiscard]] const Node& previous() const;
  /// The nearest node above it with that role.
  [[nodiscard]] const Node& within(Role outer) const;
  /// The nearest statement, which may be itself.
  [[nodiscard]] const Node& statement() const;
  /// What stands within its brackets, if it is in any.
  [[nodiscard]] const Node& bare() const;

  [[nodiscard]] std::vector<const Node*> parts() const;
  /// Itself and all below it, in the order of the text.
  [[nodiscard]] std::vector<const Node*> subtree() const;
  [[nodiscard]] bool is(auto... roles) const { return ((role == roles) || ...); }
  [[nodiscard]] bool is_statement() const { return role >= Role::simple; }
  [[nodiscard]] bool holds(const Node& inner) const {
    return begin <= inner.begin && inner.end <= end;
  }
  [[nodiscard]] std::string str() const { return std::string(text); }
};

/// Whatever is nested deeper is left as one node, so that a walk may recurse.
inline constexpr std::size_t deepest_node = 300;

class Tree {
 public:
  /// Any text gives a tree.
  Tree(std::string code, const Grammar& grammar);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  [[nodiscard]] const std::string& code() const { return code_; }
  [[nodiscard]] const Grammar& grammar() const { return grammar_; }
  [[nodiscard]] const Node& root() const { return nodes_.front(); }
  /// In the order of the text.
  [[nodiscard]] const std::deque<Node>& nodes() const { return nodes_; }

 private:
  std::string code_;
  const Grammar& grammar_;
  std::deque<Node> nodes_;
};

/// The last name of what a call calls: "max" for `std::max(a, b)` and for `Math.max(a, b)`.
const Node& callee(const Node& call);
/// What stands before that name's dot.
const Node& receiver(const Node& call);
/// The name that a declarator declares.
const Node& declared_name(const Node& declarator);

}  // namespace puri::syntax
