#include "app/review.hpp"

#include <set>

#include "app/attempts.hpp"

namespace puri {

std::vector<Standing::Review> reviews_due(const std::vector<PastAttempt>& attempts,
                                          std::int64_t now) {
  constexpr std::int64_t day = std::int64_t{24} * 60 * 60;
  // Long enough that the learner must think again, and cannot just recall the fix.
  constexpr std::int64_t pause = 3 * day;
  std::map<std::string, const PastAttempt*> last_helped;
  std::set<std::int64_t> sources;
  for (const PastAttempt& attempt : attempts) {
    const bool is_new_program = sources.insert(attempt.source).second;
    const auto helped = last_helped.find(attempt.problem);
    if (has_finding(attempt.findings, ids::line_shown)) {
      last_helped[attempt.problem] = &attempt;
    } else if (helped != last_helped.end() && is_new_program &&
               attempt.time - pause >= helped->second->time &&
               headline_of(attempt).tone == Tone::good) {
      last_helped.erase(helped);
    }
  }
  std::vector<Standing::Review> due;
  for (const auto& [id, attempt] : last_helped) {
    if (attempt->time <= now - pause)
      due.push_back({id, attempt->title, (now - attempt->time) / day});
  }
  std::ranges::stable_sort(due, std::greater(), &Standing::Review::days);
  return due;
}

}  // namespace puri
