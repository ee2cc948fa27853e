#pragma once

#include <map>

#include "syntax/tree.hpp"

// What C and C++ declare, and the expressions that tell the recorder their types.
namespace puri::c_language {

struct Declared {
  const syntax::Node* name;
  /// The whole declaration, field or parameter.
  const syntax::Node* owner;
  /// From the name outwards: `[` for an array and `*` for a pointer.
  std::string levels;
  bool has_value = false;
};

/// The variables that it declares, without any functions.
std::vector<Declared> declared_by(const syntax::Node& owner, bool in_cpp);

/// The fields in the body of a struct or a class that have an address in each object.
std::vector<Declared> fields_in(const syntax::Node& body, bool in_cpp);

/// C++ works a type out by templates. C cannot, so its typedefs and structs are followed here.
class TypeWriter {
 public:
  explicit TypeWriter(const syntax::Tree& tree);

  /// An expression for the `puri_type` of the variable, which `spelling` names.
  [[nodiscard]] std::string type_of(const Declared& variable, const std::string& spelling) const;
  /// What must stand before and after the source.
  [[nodiscard]] std::string declarations() const;
  [[nodiscard]] std::string definitions() const;

 private:
  [[nodiscard]] const syntax::Node* struct_of(const syntax::Node& type) const;

  bool is_c_;
  std::map<std::string_view, Declared> typedefs_;
  /// Each struct outside a function, and how to spell its type.
  std::vector<std::pair<const syntax::Node*, std::string>> structs_;
};

bool has_word(const syntax::Node& declaration, std::string_view words);

}  // namespace puri::c_language
