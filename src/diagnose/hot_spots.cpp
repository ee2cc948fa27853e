#include <algorithm>
#include <map>
#include <span>

#include "base/strings.hpp"
#include "diagnose/detectors.hpp"
#include "diagnose/texts.hpp"
#include "program/language_support.hpp"

namespace puri {
namespace {

using Samples = std::span<const Sample>;

constexpr std::int64_t brief_profile_ms = 1500;
constexpr std::int64_t longest_profile_ms = 6000;
constexpr std::size_t fewest_samples = 12;
// So few words are no burden. The time then goes on something else, such as one huge number.
constexpr std::size_t many_words = 20'000;

// Shares of the samples, in per cent.
constexpr std::size_t decisive_share = 50;
constexpr std::size_t notable_share = 20;

std::size_t share_of(Samples samples, Activity activity) {
  const auto count = std::ranges::count(samples, activity, &Sample::activity);
  return 100 * static_cast<std::size_t>(count) / std::max<std::size_t>(samples.size(), 1);
}

// By then, a program is mostly past reading its input and setting up.
Samples later_half(const Profile& profile) { return Samples(profile).subspan(profile.size() / 2); }

struct BusiestLine {
  std::size_t line = 0;
  std::size_t share = 0;
};

BusiestLine busiest_line(Samples samples, std::optional<Activity> activity = std::nullopt) {
  std::map<std::size_t, std::size_t> counts;
  for (const Sample& sample : samples)
    counts[sample.line] += !activity || sample.activity == activity ? 1 : 0;
  const auto most =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  if (most == counts.end()) return {};
  return {most->first, 100 * most->second / samples.size()};
}

Inspected profile_for(Tester tester, const Case& test, std::int64_t cpu_ms) {
  tester.most_cpu_ms = cpu_ms;
  return tester.inspect(Inspection::profile, test).value_or(Inspected());
}

Findings slow_streams(const Language& language, const Case& test, const Inspected& run) {
  const Profile& profile = run.profile;
  const auto advise = language.support->inspecting.advise;
  const bool reads_much = count_words(test.input) >= many_words;
  // A loop that prints for ever has more than its speed to answer for.
  const bool writes_much = count_words(test.answer) >= many_words && !run.output.empty() &&
                           run.output.size() <= 2 * test.answer.size();
  const std::size_t reading = reads_much ? share_of(profile, Activity::reading) : 0;
  const std::size_t writing = writes_much ? share_of(profile, Activity::writing) : 0;
  Findings findings;
  if (reading + writing < decisive_share) return findings;
  if (reading >= notable_share) {
    findings.push_back(Finding::hint(ids::slow_input,
                                     msg::slow_input(reading) + " " + advise(Activity::reading),
                                     busiest_line(profile, Activity::reading).line));
  }
  if (writing >= notable_share) {
    findings.push_back(Finding::hint(ids::slow_output,
                                     msg::slow_output(writing) + " " + advise(Activity::writing),
                                     busiest_line(profile, Activity::writing).line));
  }
  return findings;
}

}  // namespace

Findings find_hot_spots(const Tester& tester, const Language& language, const Trial& timeout) {
  const Case& test = timeout.test;
  if (timeout.run.exceeded != Exceeded::cpu) return {};
  Inspected run = profile_for(tester, test, brief_profile_ms);
  // A program that is still reading may yet go on to a slow method, which a brief look would miss.
  const Samples latest = later_half(run.profile);
  const bool is_streaming =
      share_of(latest, Activity::reading) + share_of(latest, Activity::writing) >= notable_share;
  if (is_streaming && timeout.run.cpu_ms > brief_profile_ms &&
      count_words(test.input) + count_words(test.answer) >= many_words)
    run = profile_for(tester, test, longest_profile_ms);

  if (run.profile.size() < fewest_samples) return {};
  Findings spots = slow_streams(language, test, run);
  // Slow reading may be followed by a slow method, which then has only what time is left.
  const auto [line, share] = spots.empty() ? busiest_line(later_half(run.profile))
                                           : busiest_line(run.profile, Activity::computing);
  if (share >= notable_share && std::ranges::count(spots, line, &Finding::line) == 0)
    spots.push_back(Finding::hint(ids::hot_line, msg::hot_line(share), line));
  return spots;
}

bool blames_input_or_output(const Findings& hot_spots) {
  return !hot_spots.empty() && hot_spots.back().id != ids::hot_line;
}

Findings with_hot_spots(std::optional<Finding> timing, Findings hot_spots) {
  if (!timing || blames_input_or_output(hot_spots)) return hot_spots;
  if (hot_spots.empty()) return {*timing};
  timing->line = hot_spots.back().line;
  timing->text = msg::time_goes_here() + " " + timing->text;
  if (timing->id == ids::endless_loop) return {*timing};
  hot_spots.insert(hot_spots.end() - 1, *timing);
  return hot_spots;
}

}  // namespace puri
