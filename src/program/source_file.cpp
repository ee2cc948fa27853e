#include "program/source_file.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "program/java.hpp"
#include "program/lexing.hpp"
#include "program/texts.hpp"

namespace puri {
namespace {

// The copy is in UTF-8, whatever a line such as `# -*- coding: cp949 -*-` says.
void disarm_coding_line(std::string& code) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < code.size(); ++line) {
    const std::size_t end = std::min(code.find('\n', start), code.size());
    const std::string_view text = std::string_view(code).substr(start, end - start);
    if (trim(text).starts_with('#') && contains(text, "coding"))
      code[start + text.find("coding")] = '_';
    start = end + 1;
  }
}

// The first literal name of a file in a call that opens one for reading.
std::optional<OpenedFile> opened_file(const std::vector<Lexeme>& lexemes) {
  static const std::set<std::string_view> openers{"open",
                                                  "Open",
                                                  "fopen",
                                                  "freopen",
                                                  "ifstream",
                                                  "fstream",
                                                  "File",
                                                  "FileInputStream",
                                                  "FileReader",
                                                  "readFileSync",
                                                  "createReadStream",
                                                  "ReadFile",
                                                  "read_to_string",
                                                  "Paths",
                                                  "Path"};
  const bool picks_by_platform = std::ranges::count(lexemes, "platform", &Lexeme::text) > 0;
  const bool opens_any =
      std::ranges::any_of(lexemes, [](const Lexeme& l) { return openers.contains(l.text); });
  std::optional<OpenedFile> through_variable;
  for (std::size_t i = 0; opens_any && i < lexemes.size(); ++i) {
    if (!lexemes[i].is_string()) continue;
    const std::string name(lexemes[i].text.substr(1, lexemes[i].text.size() - 2));
    const std::string_view mode =
        i + 2 < lexemes.size() && lexemes[i + 2].is_string() ? lexemes[i + 2].text : "";
    if (name.size() < 3 || name.starts_with("/dev/") || name.starts_with("utf") ||
        mode.find_first_of("wa") == 1)
      continue;
    for (std::size_t back = 2; back <= std::min<std::size_t>(i, 4); ++back) {
      if (openers.contains(lexemes[i - back].text)) return OpenedFile{name, lexemes[i].line};
    }
    if (!through_variable && !picks_by_platform &&
        (name.ends_with(".txt") || name.ends_with(".in"))) {
      through_variable = {name, lexemes[i].line};
    }
  }
  return through_variable;
}

Findings visual_studio_notes(const std::vector<Lexeme>& lexemes) {
  std::set<std::string> unseen{"scanf_s",  "printf_s",  "sscanf_s",         "gets_s",    "strcpy_s",
                               "fopen_s",  "freopen_s", "__int64",          "windows.h", "conio.h",
                               "stdafx.h", "pch.h",     "system(\"pause\")"};
  Findings notes;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    std::string phrase(
        lexemes[i].is_string() ? lexemes[i].text.substr(1, lexemes[i].text.size() - 2) : "");
    for (std::size_t j = i; j < std::min(i + 4, lexemes.size()); ++j) {
      if (!lexemes[i].is_string()) phrase += lexemes[j].text;
      if (unseen.erase(fold(phrase)) > 0)
        notes.push_back(
            Finding::note("visual-studio-only", msg::visual_studio_only(phrase), lexemes[i].line));
    }
  }
  return notes;
}

void adapt_for_java(SourceFile& source) {
  JavaSource java = adapt_java(source.code);
  source.code = std::move(java.code);
  source.main_class = java.package.empty() ? java.main_class : java.package + "." + java.main_class;
  if (java.main_class != "Main")
    source.notes.push_back(
        Finding::note("class-name", msg::rename_class(printable(java.main_class))));
  if (!java.package.empty())
    source.notes.push_back(
        Finding::note("package-line", msg::remove_package(printable(java.package))));
}

}  // namespace

SourceFile prepare_source(const fs::path& path, const Language& language, std::string_view saved) {
  SourceFile source{path, language, as_utf8(saved)};
  if (language.family == Family::python && is_utf8(source.code)) disarm_coding_line(source.code);
  if (language.family == Family::java) adapt_for_java(source);
  const auto lexemes = lex(source.code, language.family);
  source.opens = opened_file(lexemes);
  if (language.family == Family::c) source.notes = visual_studio_notes(lexemes);
  return source;
}

SourceFile read_source(const fs::path& path, const Language& language) {
  return prepare_source(path, language, read_file(path, largest_source));
}

}  // namespace puri
