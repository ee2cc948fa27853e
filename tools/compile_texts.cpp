// Turns a message catalogue into a header with one function for each message, so that a missing
// text or a wrong number of arguments fails the build and nothing is parsed at run time.
//
//   ["flip(row, column)"]
//   en = "Flip the window at ({row}, {column})."
//   ko = "({row}, {column})에서 시작하는 부분 행렬을 뒤집습니다."
//
// becomes `Text msg::flip(const Text& row, const Text& column)`.

#include <toml++/toml.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

// "flip(row, column)" gives flip, row, column.
std::vector<std::string> words_of(std::string signature) {
  std::ranges::replace_if(
      signature, [](char c) { return c == '(' || c == ')' || c == ','; }, ' ');
  std::istringstream stream(signature);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

std::set<std::string> placeholders_of(const std::string& text) {
  std::set<std::string> names;
  for (auto at = text.find('{'); at != std::string::npos; at = text.find('{', at + 2)) {
    if (text[at + 1] == '{') continue;
    names.insert(text.substr(at + 1, text.find_first_of(":}", at) - at - 1));
  }
  return names;
}

std::string function_for(const std::string& signature, const toml::node& message) {
  const auto words = words_of(signature);
  const std::set<std::string> declared(words.begin() + 1, words.end());
  std::string patterns;
  for (const std::string language : {"en", "ko"}) {
    const std::string text = message.at_path(language).value_or("");
    if (text.empty()) throw std::runtime_error(signature + " has no " + language + " text");
    if (placeholders_of(text) != declared) {
      throw std::runtime_error(signature + ": the " + language + " text has other placeholders");
    }
    patterns += "R\"text(" + text + ")text\", ";
  }
  std::string parameters;
  std::string arguments;
  for (std::size_t i = 1; i < words.size(); ++i) {
    parameters += (i > 1 ? ", const Text& " : "const Text& ") + words[i];
    arguments += "{\"" + words[i] + "\", &" + words[i] + "}, ";
  }
  return "inline Text " + words.at(0) + "(" + parameters + ") {\n  return ::puri::fill_in(" +
         patterns + "{" + arguments + "});\n}\n";
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 5) throw std::runtime_error("usage: compile_texts TOML HEADER NAMESPACE NAME");
  // The inline namespace keeps equal names in two catalogues apart at link time.
  std::string header = "#pragma once\n#pragma GCC system_header\n#include \"base/text.hpp\"\n";
  header += std::string("namespace ") + argv[3] + "::msg::inline " + argv[4] + " {\n";
  for (const auto& [signature, message] : toml::parse_file(argv[1])) {
    header += function_for(std::string(signature.str()), message);
  }
  if (!(std::ofstream(argv[2]) << header << "}\n" << std::flush)) {
    throw std::runtime_error("cannot write the header");
  }
} catch (const toml::parse_error& error) {
  std::cerr << argv[1] << ':' << error.source().begin.line << ": " << error.what() << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cerr << (argc > 1 ? argv[1] : "compile_texts") << ": " << error.what() << '\n';
  return 1;
}
