#include "languages/c/declarators.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "languages/c/support.hpp"

namespace puri::c_language {
namespace {

using syntax::Node;
using syntax::Role;

// A parser that knows no types takes `vector<int> a(n)` for a function.
bool is_construction(const Node& declarator, const Node& owner) {
  const Node& first = declarator["parameters"].part(0);
  if (!first || owner.type != "declaration" || owner["type"].text == "void" ||
      is_one_of(first["type"].type, "primitive_type sized_type_specifier"))
    return false;
  const bool is_local = owner.within(Role::function) || owner.within(Role::block);
  return is_local || (contains(owner["type"].text, "<") &&
                      first["type"].type == "type_identifier" && !first["name"]);
}

void follow(const Node& node, Declared found, bool in_cpp, std::vector<Declared>& all) {
  if (is_one_of(node.type, "identifier field_identifier type_identifier primitive_type")) {
    found.name = &node;
    all.push_back(std::move(found));
    return;
  }
  if (node.type == "function_declarator") {
    if (!in_cpp || !is_construction(node, *found.owner)) return;
    found.has_value = true;
  }
  if (node.type == "init_declarator") found.has_value = true;
  if (node.type == "array_declarator") found.levels.insert(0, "[");
  if (node.type == "pointer_declarator") found.levels.insert(0, "*");
  if (is_one_of(node.type, "structured_binding_declarator parenthesized_declarator")) {
    for (const Node* part : node.parts()) follow(*part, found, in_cpp, all);
  } else if (node.is(Role::declarator)) {
    follow(node["name"], std::move(found), in_cpp, all);
  }
}

std::string behind(const std::string& spelling, std::size_t levels) {
  return repeat("(*", levels) + spelling + repeat(")", levels);
}

// Empty for a struct that has no name and of which nothing is declared.
std::string spelling_of_struct(const Node& node) {
  if (node["name"]) return "struct " + node["name"].str();
  const Node& owner = node.parent();
  const std::vector<Declared> names = declared_by(owner, false);
  if (names.empty() || owner.type == "field_declaration") return "";
  const std::string name = names.front().name->str();
  const std::string object = owner.type == "type_definition" ? "(*(" + name + "*)0)" : name;
  return "__typeof__(" + behind(object, names.front().levels.size()) + ")";
}

}  // namespace

bool has_word(const Node& declaration, std::string_view words) {
  return std::ranges::any_of(declaration.children,
                             [&](const Node* child) { return is_one_of(child->text, words); });
}

std::vector<Declared> declared_by(const Node& owner, bool in_cpp) {
  std::vector<Declared> all;
  for (const Node* child : owner.children) {
    if (child->field == "name") follow(*child, {.owner = &owner}, in_cpp, all);
  }
  if (!owner.is(Role::parameter)) return all;
  for (Declared& parameter : all) {
    parameter.has_value = true;
    if (parameter.levels.starts_with('[')) parameter.levels.front() = '*';
  }
  return all;
}

std::vector<Declared> fields_in(const Node& body, bool in_cpp) {
  std::vector<Declared> fields;
  for (const Node* member : body.children) {
    if (member->type != "field_declaration" || member->is_guessed || has_word(*member, "static") ||
        std::ranges::count(member->children, "bitfield_clause", &Node::type) > 0)
      continue;
    for (Declared& field : declared_by(*member, in_cpp)) fields.push_back(std::move(field));
  }
  return fields;
}

TypeWriter::TypeWriter(const syntax::Tree& tree) : is_c_(!is_cpp(tree)) {
  if (!is_c_) return;
  for (const Node& node : tree.nodes()) {
    if (node.type == "type_definition") {
      for (const Declared& name : declared_by(node, false))
        typedefs_.emplace(name.name->text, name);
    }
    if (node.type != "struct_specifier" || !node["body"] || node.within(Role::function)) continue;
    if (std::string spelling = spelling_of_struct(node); !spelling.empty())
      structs_.emplace_back(&node, std::move(spelling));
  }
}

const Node* TypeWriter::struct_of(const Node& type) const {
  if (type.type != "struct_specifier") return nullptr;
  for (const auto& [node, spelling] : structs_) {
    if (node == &type || (type["name"] && spelling == "struct " + type["name"].str())) return node;
  }
  return nullptr;
}

std::string TypeWriter::type_of(const Declared& variable, const std::string& spelling) const {
  constexpr int most_typedefs = 8;
  std::string levels = variable.levels;
  const Node* type = &(*variable.owner)["type"];
  for (int i = 0; i < most_typedefs && typedefs_.contains(type->text); ++i) {
    const Declared& meaning = typedefs_.at(type->text);
    levels += meaning.levels;
    type = &(*meaning.owner)["type"];
  }
  if (variable.owner->is(Role::parameter) && levels.starts_with('[')) levels.front() = '*';
  // A template cannot take an array whose size is known only as the program runs.
  if (!is_c_) levels.resize(std::min(levels.find('*'), levels.size()));
  std::string text;
  for (std::size_t i = 0; i < levels.size(); ++i)
    text += levels[i] == '*' ? "puri_pointer(" : "puri_array(sizeof " + behind(spelling, i) + ", ";
  const Node* record = struct_of(*type);
  text += record != nullptr ? fmt::format("puri_struct_{}()", record->begin)
                            : "PURI_TYPE(" + behind(spelling, levels.size()) + ")";
  return text + repeat(")", levels.size());
}

std::string TypeWriter::declarations() const {
  std::string text;
  for (const auto& [node, spelling] : structs_)
    text += fmt::format("static const struct puri_type* puri_struct_{}(void);\n", node->begin);
  return text;
}

std::string TypeWriter::definitions() const {
  std::string text;
  for (const auto& [node, spelling] : structs_) {
    std::string fields;
    for (const Declared& field : fields_in((*node)["body"], false)) {
      const std::string name = "puri_self->" + field.name->str();
      fields +=
          fmt::format("puri_item(\"{}\", &{}, {});", field.name->text, name, type_of(field, name));
    }
    const Node& label = (*node)["name"] ? (*node)["name"] : node->parent()["name"];
    text += fmt::format("PURI_STRUCT({}, {}, \"{}\", {})\n", node->begin, spelling,
                        declared_name(label).text, fields);
  }
  return text;
}

}  // namespace puri::c_language
