#include "languages/javascript/support.hpp"

extern "C" const TSLanguage* tree_sitter_javascript();

namespace puri::javascript {
namespace {

constexpr Term<syntax::Role> roles[] = {{syntax::Role::string, "string"}};

}  // namespace

constinit const syntax::Grammar grammar{.parser = tree_sitter_javascript, .roles = roles, .quoted_types = "template_string regex"};

}  // namespace puri::javascript
