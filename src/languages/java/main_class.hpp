#pragma once

#include <string>
#include <string_view>

#include "syntax/tokens.hpp"

namespace puri::java {

/// Java source that compiles as Main.java whatever its classes are called.
struct JavaSource {
  /// With `public` blanked on top-level types. Lines and columns are unchanged.
  std::string code;
  std::string package;
  /// The class that has `main`, such as "Solution" or "Outer$Inner".
  std::string main_class = "Main";
};

JavaSource as_main(std::string_view code, const syntax::Tokens& tokens);

}  // namespace puri::java
