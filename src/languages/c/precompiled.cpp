#include "languages/c/precompiled.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "languages/c/support.hpp"
#include "program/compiler.hpp"

namespace puri::c_language {
namespace {

constexpr const char* big_header = "bits/stdc++.h";
constexpr const char* testlib = "testlib.h";
constexpr std::string_view include = "#include";

struct Header {
  std::string name;
  std::string text;
  /// What a person would call it.
  std::string label = name;
  /// It may take 100 MB, so it is made only for the flags with which it is mostly used.
  Words flags;
};

// The lines that have code, without their comments and spaces.
Words bare_lines(const std::string& code) {
  Words lines;
  std::size_t last = 0;
  for (const syntax::Token& token : tokens_of(code, cpp_grammar)) {
    if (lines.empty() || token.line != last) lines.emplace_back();
    lines.back() += token.text.starts_with('#') ? replace_all(token.text, " ", "") : token.text;
    last = token.line;
  }
  return lines;
}

// g++ takes a precompiled form only for the first header, and only if no macro before it matters.
// Otherwise it reads the text, which leads to the real header.
std::optional<Header> shared_header(const SourceFile& source) {
  for (const std::string& line : bare_lines(source.code)) {
    if (!line.starts_with(include)) continue;
    const std::string name = line.substr(include.size());
    const auto is = [&](const std::string& header) {
      return name == "<" + header + ">" || name == '"' + header + '"';
    };
    if (is(testlib) && source.headers.contains(testlib))
      return Header{
          .name = testlib, .text = source.headers.at(testlib), .flags = {quick_build_flag}};
    if (!is(big_header)) break;
    return Header{big_header,
                  "#pragma GCC system_header\n#include_next <" + std::string(big_header) + ">\n"};
  }
  return std::nullopt;
}

std::optional<Header> opening_header(const SourceFile& source) {
  const Words names = opening_headers(source.code);
  // The headers of C, such as <stdio.h> and <cstdio>, are quick as they are.
  const auto is_light = [](const std::string& name) {
    return name != big_header && (name.ends_with(".h") || name.starts_with('c'));
  };
  // A name in brackets may also mean one of the source's own headers.
  if (std::ranges::all_of(names, is_light) || !source.headers.empty()) return std::nullopt;
  Header header{"opening.h", "", names.front()};
  for (const std::string& name : names) header.text += "#include <" + name + ">\n";
  return header;
}

bool can_precompile(const Toolbox& toolbox, const Language& language) {
  return !language.precompile.empty() && toolbox.cache().lasting();
}

Words command_of(const Language& language, const Header& header) {
  Words command = language.precompile;
  command.insert(command.end(), header.flags.begin(), header.flags.end());
  return command;
}

std::string key_of(const Language& language, const Header& header) {
  return puri::key_of(language, command_of(language, header), {header.name, header.text});
}

std::optional<CacheEntry> precompile(const Toolbox& toolbox, const Language& language,
                                     const Header& header, const RunContext& context) {
  struct Failed {};
  try {
    return toolbox.cache().obtain(
        key_of(language, header), context.stop, [&](const fs::path& folder) {
          context.progress({Phase::precompiling, header.label});
          write_file(folder / header.name, header.text);
          const Launch launch =
              launch_of(language, command_of(language, header), {{"{source}", header.name}});
          if (run_compiler(toolbox, launch, folder, context.stop)) throw Failed();
        });
  } catch (const Failed&) {
    return std::nullopt;
  } catch (const SystemError&) {  // it is large, and the program alone may still fit on the disk
    return std::nullopt;
  }
}

// The language with the flags of `sanitize` in `precompile`, if the source has a use for that.
std::optional<Language> sanitizing_language(const Toolbox& toolbox, const SourceFile& source) {
  Language language = source.language;
  const auto header = shared_header(source);
  const auto flags_end = std::ranges::find(language.sanitize, "{source}");
  if (!can_precompile(toolbox, language) || !header || header->name != big_header ||
      flags_end == language.sanitize.end())
    return std::nullopt;
  language.precompile.assign(language.sanitize.begin(), flags_end);
  language.precompile.insert(language.precompile.end(), {"-x", "c++-header", "{source}"});
  return language;
}

std::optional<Precompiled> precompiled_for_sanitizers(const Toolbox& toolbox,
                                                      const SourceFile& source) {
  const auto language = sanitizing_language(toolbox, source);
  if (!language) return std::nullopt;
  const auto entry = toolbox.cache().find(key_of(*language, shared_header(source).value()));
  if (!entry) return std::nullopt;
  return Precompiled{*entry, {"-I" + entry->folder.string()}};
}

}  // namespace

Words opening_headers(const std::string& code) {
  Words names;
  // A backslash could join a line to the comment above it.
  for (const std::string& line : bare_lines(code.substr(0, code.find('\\')))) {
    const bool is_for_visual_studio =
        line == "#define_CRT_SECURE_NO_WARNINGS" || line.starts_with("#pragmawarning");
    if (is_for_visual_studio) continue;
    if (!line.starts_with("#include<") || !line.ends_with('>')) break;
    const std::string name = line.substr(include.size() + 1, line.size() - include.size() - 2);
    const bool is_standard =
        name == big_header ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") == std::string::npos;
    // Spaces within the brackets would be part of the name.
    if (!is_standard || !contains(code, "<" + name + ">")) break;
    names.push_back(name);
  }
  return names;
}

std::optional<Precompiled> precompiled(const Toolbox& toolbox, const SourceFile& source,
                                       Variant variant, const RunContext& context) {
  if (variant == Variant::sanitized) return precompiled_for_sanitizers(toolbox, source);
  if (variant != Variant::usual && variant != Variant::quick_build) return std::nullopt;
  const Words flags = variant == Variant::quick_build ? Words{quick_build_flag} : Words();
  const Language& language = source.language;
  if (!can_precompile(toolbox, language)) return std::nullopt;
  if (const auto header = shared_header(source)) {
    if (header->flags != flags) return std::nullopt;
    const auto entry = precompile(toolbox, language, *header, context);
    if (!entry) return std::nullopt;
    return Precompiled{
        *entry, {"-I" + entry->folder.string()}, header->name == testlib ? testlib : ""};
  }
  const auto header = opening_header(source);
  if (!header || header->flags != flags) return std::nullopt;
  const auto entry = toolbox.cache().find(key_of(language, *header));
  if (!entry) return std::nullopt;
  return Precompiled{*entry, {"-include", entry->folder / header->name}};
}

void precompile_ahead(const Toolbox& toolbox, const SourceFile& source, Variant variant,
                      const RunContext& context) {
  if (!can_precompile(toolbox, source.language)) return;
  const auto shared = shared_header(source);
  if (variant == Variant::sanitized) {
    if (const auto language = sanitizing_language(toolbox, source))
      precompile(toolbox, *language, shared.value(), context);
  } else if (const auto header = shared ? shared : opening_header(source)) {
    if (header->flags.empty()) precompile(toolbox, source.language, *header, context);
  }
}

}  // namespace puri::c_language
