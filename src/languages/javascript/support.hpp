#pragma once

#include <string>
#include <string_view>

#include "program/language_support.hpp"

namespace puri::javascript {

extern const LanguageSupport support;

// grammar.cpp
extern const syntax::Grammar grammar;

// reading.cpp
Signature signature(std::string_view code, const syntax::Tokens& tokens);
void add_caller(SourceFile& source, const syntax::Tokens& tokens, const Signature& signature,
                const std::string& places);

// running.cpp
Crash read_crash(const std::string& errors, const std::string& source);
bool serve(const Toolbox& toolbox, const Program& program, const Stop& stop, Shortcut& shortcut);

}  // namespace puri::javascript
