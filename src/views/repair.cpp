#include "views/repair.hpp"

#include "views/repair_texts.hpp"

namespace puri {

Text proof_words(const Fix& fix) {
  return (fix.new_cases > 0 ? msg::fix_passed(grouped(fix.cases_passed), grouped(fix.new_cases))
                            : msg::fix_passed_known(grouped(fix.cases_passed))) +
         " " + (fix.full_size ? msg::fix_at_full_size() : msg::fix_not_at_full_size());
}

bool follows_gap(const std::vector<DiffLine>& excerpt, std::size_t i) {
  return i > 0 && excerpt[i].line > excerpt[i - 1].line + 1;
}

std::string number_of(const DiffLine& line) {
  return line.sign == '+' ? "" : std::to_string(line.line);
}

}  // namespace puri
