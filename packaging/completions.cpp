// puri_completions bash|zsh: prints that shell's completions, from the descriptions of the
// commands.

#include <iostream>

#include "base/engine.hpp"
#include "base/strings.hpp"
#include "cli/command.hpp"
#include "problems/lesson/technique.hpp"
#include "problems/pack/course.hpp"
#include "program/language.hpp"

namespace puri {
namespace {

// What may stand for an operand or an option's value.
struct Choices {
  std::string words;
  bool files = false;
};

// The names that puri itself has for one kind of thing.
Words built_in_names(const std::string& kind) {
  Words names;
  if (kind == "PROBLEM") {
    for (const Engine& engine : engines())
      names.insert(names.end(), {engine.id(), engine.names[1]});
    for (const ProblemInfo& problem : course_problems()) names.push_back(problem.id);
  } else if (kind == "TECHNIQUE") {
    for (const lesson::Technique* technique : lesson::techniques()) names.push_back(technique->id);
  } else if (kind == "COMPANY") {
    for (const lesson::Company& company : companies()) {
      if (company.exam_minutes > 0) names.push_back(company.id);
    }
  }
  return names;
}

// A placeholder is such as [start|status|end] or PROBLEM|SET... A word in lower case is itself.
Choices choices_for(std::string placeholder) {
  // Where the problem may be left out, the source may come first.
  Choices choices{.files = placeholder == "[PROBLEM]"};
  std::erase_if(placeholder, [](char c) { return contains("[].", {&c, 1}); });
  for (const std::string& kind : split(placeholder, '|')) {
    const Words names = kind.front() >= 'a' ? Words{kind} : built_in_names(kind);
    for (const std::string& name : names) choices.words += name + " ";
    if (names.empty() && !contains(" N MB EPS ID SECONDS NAME TEXT SEARCH ", " " + kind + " "))
      choices.files = true;
  }
  return choices;
}

Choices choices_for(const Option& option) {
  if (option.name != "lang") return choices_for(option.value);
  Choices choices;
  for (const Language& language : load_languages({})) choices.words += language.name + " ";
  return choices;
}

// Lines of a `case` on "COMMAND:WHAT", where WHAT is an option, an operand's number, or a dash.
std::string bash_rules(const std::string& name, const Command& command) {
  std::string rules;
  const auto add = [&](const std::string& what, const Choices& choices) {
    rules += "    " + name + ":" + what + ") words='" + choices.words + "'" +
             (choices.files ? " files=1" : "") + " ;;\n";
  };
  Choices flags;
  for (const Option& option : all_options(command)) {
    flags.words += "--" + option.name + " ";
    if (!option.value.empty()) add("--" + option.name, choices_for(option));
  }
  add("-", flags);
  for (std::size_t i = 0; i < command.operands.size(); ++i)
    add(command.operands[i].ends_with("...") ? "[1-9]*" : std::to_string(i + 1),
        choices_for(command.operands[i]));
  return rules;
}

std::string for_bash() {
  std::string names;
  std::string valued;
  std::string rules = bash_rules("", {});
  for (const NamedCommand& named : commands()) {
    const Command command = named.make();
    names += named.name + " ";
    rules += bash_rules(named.name, command);
    for (const Option& option : all_options(command)) {
      if (!option.value.empty() && !contains(valued, " --" + option.name + " "))
        valued += " --" + option.name + " ";
    }
  }
  return R"(# shellcheck shell=bash
_puri() {
  local valued=')" +
         valued + R"('
  local current=${COMP_WORDS[COMP_CWORD]} word option='' operands=() words='' files=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $word == = ]]; then continue
    elif [[ $option ]]; then option=
    elif [[ $valued == *" $word "* ]]; then option=$word
    elif [[ $word != -?* ]]; then operands+=("$word")
    fi
  done
  [[ $current != = ]] || current=
  [[ $option || $current != -* ]] || option=-
  case ${operands[0]:-}:${option:-${#operands[@]}} in
    :0) words=')" +
         names + "' ;;\n" + rules + R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  if [[ $files ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  fi
}
complete -F _puri puri
)";
}

std::string zsh_action(const Choices& choices) {
  if (!choices.files) return choices.words.empty() ? " " : "(" + choices.words + ")";
  return choices.words.empty() ? "_files" : "{compadd " + choices.words + "; _files}";
}

// The arguments of zsh's _arguments.
std::string zsh_rules(const Command& command) {
  std::string rules;
  for (const Option& option : all_options(command)) {
    const std::string help = "[" + replace_all(option.help.en, "]", "\\]") + "]";
    rules +=
        " \\\n      " + shell_word("--" + option.name +
                                   (option.value.empty() ? help
                                                         : "=" + help + ":" + option.value + ":" +
                                                               zsh_action(choices_for(option))));
  }
  for (const std::string& operand : command.operands)
    rules += " \\\n      " + shell_word((operand.ends_with("...") ? "*:" : ":") + operand + ":" +
                                        zsh_action(choices_for(operand)));
  return rules;
}

std::string for_zsh() {
  std::string names;
  std::string rules;
  for (const NamedCommand& named : commands()) {
    const Command command = named.make();
    names += "\n  " + shell_word(named.name + ":" + command.summary.en);
    rules += "    " + named.name + ") _arguments" + zsh_rules(command) + " ;;\n";
  }
  return "#compdef puri\nlocal context state state_descr line\nlocal -A opt_args\nlocal -a "
         "names=(" +
         names + ")\n_arguments" + zsh_rules({}) + R"( ':command:->command' '*::argument:->argument'
case $state in
  command) _describe command names ;;
  argument) case $words[1] in
)" + rules +
         "  esac ;;\nesac\n";
}

}  // namespace
}  // namespace puri

int main(int argc, char** argv) {
  const bool zsh = argc > 1 && std::string_view(argv[1]) == "zsh";
  std::cout << (zsh ? puri::for_zsh() : puri::for_bash()) << std::flush;
  return std::cout ? 0 : 1;
}
