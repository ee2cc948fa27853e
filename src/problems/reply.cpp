#include "problems/reply.hpp"

#include <algorithm>

#include "problems/texts.hpp"

namespace puri {
namespace {

Text message_of(const Text& headline, const Caveats& caveats) {
  std::vector<Text> lines{headline};
  for (const Caveat& caveat : caveats) lines.push_back(caveat.text);
  return headline.empty() ? msg::cannot_go_on(join(lines, "\n")) : join(lines, "\n");
}

}  // namespace

void add_caveats(Caveats& caveats, const Caveats& more) {
  for (const Caveat& caveat : more) {
    if (std::ranges::count(caveats, caveat.part, &Caveat::part) == 0) caveats.push_back(caveat);
  }
}

void count_caveats(Caveats& caveats, const Caveats& more) {
  for (const Caveat& caveat : more) {
    const auto known = std::ranges::find(caveats, caveat.part, &Caveat::part);
    if (known == caveats.end()) {
      caveats.push_back(caveat);
    } else {
      known->cases += caveat.cases;
    }
  }
}

Findings notes_of(const Caveats& caveats) {
  Findings notes;
  for (const Caveat& caveat : caveats) {
    const Text count = caveat.cases > 0 ? msg::cases_set_aside(caveat.cases) : Text();
    notes.push_back(Finding::note(caveat.id, join({caveat.text, count}, " ")));
  }
  return notes;
}

BrokenProblem::BrokenProblem(Text what, Caveats why)
    : SystemError(message_of(what, why)), headline(std::move(what)), caveats(std::move(why)) {}

}  // namespace puri
