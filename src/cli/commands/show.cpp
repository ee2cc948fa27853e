#include <algorithm>

#include "app/attempts.hpp"
#include "app/browse.hpp"
#include "app/submission.hpp"
#include "base/unicode.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "problems/pack/course.hpp"
#include "views/explanation_texts.hpp"
#include "views/standing_texts.hpp"
#include "views/technique_texts.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

const doc::Listing& listing_in(const std::vector<doc::Listing>& listings,
                               const std::string& language, const std::string& owner) {
  const auto listing = std::ranges::find(listings, language, &doc::Listing::language);
  if (listing == listings.end()) throw UsageError(msg::no_model_solution(shown(owner), language));
  return *listing;
}

std::string technique_page_text(const Arguments& arguments, Front& front,
                                const Terminal& terminal) {
  const TechniquePage page = front.call(show_technique, {arguments.operands[0]});
  const lesson::Technique& technique = *page.technique;
  if (arguments.has("hint")) throw UsageError(msg::no_hints(technique.id));
  if (const auto language = arguments.value("starter"))
    throw UsageError(msg::no_starter(technique.id, printable(*language)));
  if (const auto language = arguments.value("code"))
    return listing_text(listing_in(technique.templates, *language, technique.id), terminal.locale);
  return technique_text(
      page, listing_in(technique.templates, readers_language(front.session()), technique.id),
      terminal);
}

std::string show_command_line(const Arguments& arguments) {
  const auto packs = arguments.value("packs");
  return "puri show " + shell_word(arguments.operands[0]) +
         (packs ? " --packs " + shell_word(*packs) : "");
}

// The command that gives the next piece of help, after so many hints.
std::string more_help(const Arguments& arguments, const Tutor& tutor, std::size_t hints_given,
                      const Terminal& terminal) {
  std::string command = show_command_line(arguments);
  command += hints_given < tutor.lesson.hints.size() ? " --hint " + std::to_string(hints_given + 1)
                                                     : " --lesson";
  return "\n" + terminal.paint(Ink::dim, terminal.say(msg::if_stuck())) + " " + printable(command) +
         "\n";
}

std::string hints_text(const Arguments& arguments, const ShowResult& about,
                       const Terminal& terminal) {
  const std::vector<Text>& hints = about.tutor->lesson.hints;
  if (hints.empty()) throw UsageError(msg::no_hints(shown(about.problem.id)));
  const std::size_t count = arguments.number("hint", 1, hints.size()).value();
  std::string text = terminal.paint(Ink::bold, terminal.say(heading_of(about.problem))) + "\n";
  for (std::size_t i = 0; i < count; ++i)
    text += terminal.section(msg::hint_heading(i + 1, hints.size()), hints[i]);
  return text + more_help(arguments, *about.tutor, count, terminal);
}

// The model solution that a lesson walks through. It is empty if there is none.
doc::Listing program_for(const Arguments& arguments, const ShowResult& about,
                         const Session& session) {
  const std::vector<doc::Listing>& solutions = about.tutor->solutions;
  if (const auto language = arguments.value("code"))
    return listing_in(solutions, *language, about.problem.id);
  const auto own = std::ranges::find(solutions, readers_language(session), &doc::Listing::language);
  if (own != solutions.end()) return *own;
  return solutions.empty() ? doc::Listing() : solutions.front();
}

std::string whole_lesson_text(const Arguments& arguments, const ShowResult& about,
                              const Session& session, const Terminal& terminal) {
  const doc::Listing program = program_for(arguments, about, session);
  std::string text = lesson_text(about.tutor->lesson, program, terminal);
  if (!program.lines.empty()) {
    const std::string command = show_command_line(arguments) + " --code " + program.language;
    std::vector<Text> others;
    for (const doc::Listing& other : about.tutor->solutions) {
      if (other.language != program.language) others.emplace_back(other.language);
    }
    const Text more = others.empty() ? Text() : msg::other_lesson_languages(join(others, ", "));
    text +=
        "\n" + terminal.paragraph(join({msg::whole_program(printable(command)), more}, " "), "  ");
  }
  return text +
         techniques_text(msg::techniques_heading(), lesson::techniques_of(about.problem.id),
                         terminal) +
         problems_text(msg::up_next_heading(), about.next, terminal);
}

const std::string& starter_in(const std::string& name, const ShowResult& about,
                              const Session& session) {
  const auto& starters = about.statement.starters;
  for (const std::string& extension : chosen_language(session.toolbox(), name)->extensions) {
    if (starters.contains(extension)) return starters.at(extension);
  }
  throw UsageError(msg::no_starter(shown(about.problem.id), printable(name)));
}

// A problem keeps its name, unless it is of the course and has a page's very title, as Stack does.
bool means_technique(const Catalogue& catalogue, const std::string& name) {
  const lesson::Technique* technique = lesson::technique_named(name);
  if (technique == nullptr || !catalogue.knows(name)) return technique != nullptr;
  const bool is_its_title =
      fold(name) == fold(technique->title.en) || fold(name) == fold(technique->title.ko);
  return is_its_title && is_in_course(catalogue.id_of({name}));
}

Exit run_show(const Arguments& arguments, Console& console) {
  arguments.forbid_both("hint", "lesson");
  arguments.forbid_both("hint", "code");
  for (const char* other : {"hint", "lesson", "code"}) arguments.forbid_both("starter", other);
  const bool needs_tutor =
      arguments.has("code") || arguments.has("hint") || arguments.has("lesson");
  Front front(arguments, console);
  const Terminal terminal = console.out();
  const Catalogue catalogue = front.session().catalogue();
  const std::string& name = arguments.operands[0];
  if (means_technique(catalogue, name)) {
    Console::print(technique_page_text(arguments, front, terminal));
    return Exit::ok;
  }
  const ShowResult about = front.call(show_problem, {{catalogue.settled(name)}, needs_tutor});
  front.prepare_later({name}, about.problem.id);
  if (const auto language = arguments.value("code"); language && !arguments.has("lesson")) {
    Console::print(listing_text(listing_in(about.tutor->solutions, *language, about.problem.id),
                                console.locale()));
    return Exit::ok;
  }
  if (const auto language = arguments.value("starter")) {
    Console::print(starter_in(*language, about, front.session()));
    return Exit::ok;
  }
  if (arguments.has("hint")) {
    Console::print(hints_text(arguments, about, terminal));
    return Exit::ok;
  }
  std::string text = statement_text(about.problem, about.statement, terminal);
  if (arguments.has("lesson")) {
    text += whole_lesson_text(arguments, about, front.session(), terminal);
  } else if (about.tutor) {
    text += more_help(arguments, *about.tutor, 0, terminal);
  }
  Console::print(text);
  for (const Caveat& caveat : about.caveats) console.note(caveat.text);
  return Exit::ok;
}

}  // namespace

Command show_command() {
  return {.operands = {"PROBLEM|TECHNIQUE"},
          .summary = msg::show_summary(),
          .details = msg::show_details(),
          .options = {{"hint", "N", msg::hint_help()},
                      {"lesson", "", msg::lesson_help()},
                      {"code", "cpp|python|java", msg::code_help()},
                      {"starter", "cpp|python|java|javascript", msg::starter_help()}},
          .examples = {{"puri show 1080", msg::show_example()},
                       {"puri show 2178 --hint 1", msg::show_example_hint()},
                       {"puri show moo --code python", msg::show_example_code()},
                       {"puri show bfs", msg::show_example_technique()}},
          .run = run_show};
}

}  // namespace puri
