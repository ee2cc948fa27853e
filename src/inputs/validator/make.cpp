#include <cmath>

#include "inputs/validator/survey.hpp"
#include "inputs/values/draws.hpp"

namespace puri::inputs {
namespace {

Plan small_plan(const Survey& survey, const CaseRequest& request) {
  const auto size = static_cast<std::int64_t>(request.size);
  const bool has_small_values = size == 0 || mix(request.seed, 0) % 2 == 0;
  Plan plan = survey.largest;
  for (auto& [site, rule] : plan.rules) {
    if (has_small_values) rule.reach = std::min(rule.reach, 1 + 2 * size);
    rule.fills_reach = mix(request.seed, site) % 2 == 0;
  }
  const bool has_list =
      std::ranges::any_of(survey.sites, [](auto& facts) { return facts.reads > 1; });
  for (const Dimension& dimension : survey.dimensions) {
    const std::uint64_t luck = mix(request.seed, dimension.site);
    std::int64_t& reach = size_in(plan, dimension);
    if (dimension.kind == Dimension::Kind::magnitude && !has_list && size > 0) {
      // Every number of digits is as likely as another.
      const double digits = std::log10(std::max(1.0, 1.0 * dimension.top)) * (luck % 1000) / 1000;
      reach = has_small_values ? 2 * size : std::llround(std::pow(10, digits));
    } else {
      reach = Range{std::max<std::int64_t>(1, size / 2), std::max<std::int64_t>(1, size)}.at(luck);
      if (size == 0 && request.seed == 0 && dimension.kind == Dimension::Kind::count) reach = 0;
      if (dimension.counts_tests) reach = std::clamp<std::int64_t>(reach, 1, 3);
    }
  }
  return plan;
}

std::optional<Plan> scaled_plan(const Survey& survey, const CaseRequest& request) {
  if (request.frame != CaseRequest::Frame::largest)
    return request.frame == CaseRequest::Frame::wide ? survey.wide : survey.many;
  Plan plan = survey.largest;
  for (const Dimension& dimension : survey.dimensions) {
    if (request.size < 1)
      size_in(plan, dimension) = std::max(1LL, std::llround(request.size * dimension.top));
  }
  return plan;
}

Made made_from(const Survey& survey, PlanRun valid) {
  const auto is_at_top = [&](const Dimension& dimension) {
    return size_reached(valid.plan, valid.run, dimension) >= dimension.top;
  };
  Made made{std::move(valid.run.text),
            survey.is_full && std::ranges::all_of(survey.dimensions, is_at_top)};
  const auto is_magnitude = [](const Dimension& dimension) {
    return dimension.kind == Dimension::Kind::magnitude || dimension.counts_tests;
  };
  const bool has_list = !std::ranges::all_of(survey.dimensions, is_magnitude);
  for (const SiteFacts& facts : valid.run.sites)
    made.items = std::max(made.items, has_list ? facts.volume : facts.largest);
  return made;
}

}  // namespace

std::optional<Made> make_input(const Grammar& grammar, const Survey& survey,
                               const CaseRequest& request) {
  const bool is_small = request.frame == CaseRequest::Frame::small;
  std::optional<Plan> plan = is_small ? small_plan(survey, request) : scaled_plan(survey, request);
  if (!plan) return std::nullopt;
  if (!survey.shapes.empty())
    plan = in_shape(*plan, survey.shapes[request.seed % survey.shapes.size()]);
  plan->seed = mix(plan->seed, request.seed);
  plan->wants_text = true;

  // A size that was worked out may not be one that the grammar takes, as when it must be even.
  const bool may_resize = is_small || request.size < 1;
  Search search(grammar, is_small ? 25 : 40 + survey.largest_bytes / 8000);
  PlanRun tried = may_resize ? satisfy(search, *plan, {}, true) : search.settle(*plan);
  for (int turn = 0; turn < 3 && !tried.run.is_valid() && !search.is_spent(); ++turn) {
    ++plan->seed;
    tried = search.settle(*plan);
  }
  // The survey's own plan is sure to hold.
  if (!tried.run.is_valid() && request.seed == 0 &&
      (is_small || request.frame == CaseRequest::Frame::largest)) {
    plan = may_resize ? survey.small : survey.largest;
    plan->wants_text = true;
    tried = search.attempt(*plan);
  }
  if (!tried.run.is_valid()) return std::nullopt;
  return made_from(survey, std::move(tried));
}

}  // namespace puri::inputs
