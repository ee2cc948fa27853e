#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "syntax/sort.hpp"
#include "syntax/tree.hpp"

struct TSLanguage;

namespace puri::syntax {

class Scopes;

inline constexpr std::string_view operators_of_c[] = {
    "|| or", "&& and", "|", "^", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / %"};

/// All that it takes to read one language's sources. A list of words has single spaces between
/// them.
struct Grammar {
  const TSLanguage* (*parser)();

  /// The types of node that play each role.
  Dictionary<Role> roles;
  /// Types that are one token although they have parts, besides strings and characters.
  std::string_view quoted_types;
  /// Types that the parser leaves as one piece of text although they hold code.
  std::string_view unparsed_types;
  /// Gives the parser another text, in which every byte keeps its place.
  std::string (*before_parsing)(std::string_view code);
  /// Whether a child of that type is left out, with its own children in its place.
  bool (*is_transparent)(const Node& parent, std::string_view type);
  /// Corrects the role of a node and the fields of its children, where the usual rules fall short.
  void (*adjust)(Node& node, const std::vector<Node*>& children);

  /// The binary operators, from those that bind most loosely.
  std::span<const std::string_view> operators = operators_of_c;
  /// Indentation makes its blocks, and a variable belongs to its whole function.
  bool is_indented = false;
  bool has_static_types = true;
  /// Its `push` adds at the front of a container.
  bool pushes_at_front = false;

  /// It is shown every node, and adds the variables that the node declares.
  void (*declare)(Scopes& scopes, const Node& node);
  /// What the words of a type stand for. A depth of 1 is a container of what follows, and a base
  /// that is unknown is to be inferred.
  Dictionary<Sort> types;
  /// What the library's functions return, and what its members hold.
  Dictionary<Sort> results;
};

}  // namespace puri::syntax
