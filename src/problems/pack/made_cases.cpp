#include "problems/pack/made_cases.hpp"

#include "base/unicode.hpp"
#include "inputs/values/shapes.hpp"
#include "problems/pack/texts.hpp"
#include "problems/pack/validator.hpp"
#include "problems/pack/verify.hpp"
#include "system/packing.hpp"
#include "system/parallel.hpp"

namespace puri {

void each_field(Is<Caveat> auto& caveat, auto& visit) {
  visit(caveat.part, caveat.text.en, caveat.text.ko, caveat.id.name, caveat.cases, caveat.is_flaw);
}
void each_field(Is<Response> auto& failure, auto& visit) {
  visit(failure.status, failure.reason.en, failure.reason.ko, failure.caveats);
}

void each_field(Is<Steered> auto& steered, auto& visit) { visit(steered.inputs, steered.dominant); }

namespace {

using inputs::CaseRequest;
using Frame = CaseRequest::Frame;

constexpr std::size_t small_beside_generator = 20;
constexpr std::size_t small_without_generator = 150;
constexpr std::size_t small_from_format = 300;
// Unless their number is given, a slow reference gets fewer.
constexpr std::int64_t least_small = 23;
constexpr std::int64_t small_ms_in_all = 10'000;
constexpr std::size_t most_rare = 60;
constexpr std::size_t examples_grown = 2;
// 0 stands for the small cases.
constexpr std::array rungs{0.0, 0.001, 0.01, 0.1, 1.0};

// Every judgement runs the large cases, so their number follows what they cost.
constexpr std::int64_t least_large = 4;
constexpr std::int64_t large_bytes_in_all = 24 << 20;
constexpr std::int64_t large_ms_in_all = 1500;
constexpr std::int64_t steering_ms = 4000;

std::string name_of_order(const MadeCases::Order& order) {
  if (const auto* grown = std::get_if<MadeCases::Grown>(&order))
    return "grown " + packed(grown->example);
  if (const auto* rare = std::get_if<MadeCases::Rare>(&order))
    return "rare " + packed(rare->number);
  const CaseRequest& request = std::get<CaseRequest>(order);
  return "made " + packed(request.frame) + packed(request.size) + packed(request.seed);
}

// Their sizes do not go by their number, so that a seed is the same case whatever `--cases` says.
std::vector<CaseRequest> small_requests(const ProblemFiles& files) {
  constexpr std::uint64_t sizes = 10;
  const std::size_t usual = files.format.empty() ? small_without_generator : small_from_format;
  const std::size_t count =
      files.generators.empty() ? files.generated_cases.value_or(usual) : small_beside_generator;
  std::vector<CaseRequest> requests;
  for (std::uint64_t seed = 0; seed < count; ++seed)
    requests.push_back(
        {Frame::small, seed < 3 ? 0.0 : static_cast<double>(1 + (seed - 3) % sizes), seed});
  std::ranges::stable_sort(requests, {}, &CaseRequest::size);
  return requests;
}

std::vector<CaseRequest> larger_requests(const AvailableSizes& available_sizes) {
  std::vector<CaseRequest> requests;
  for (const double size : std::span(rungs).subspan(1, rungs.size() - 2)) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) requests.push_back({Frame::largest, size, seed});
  }
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    if (available_sizes.has_many) requests.push_back({Frame::many, 1, 3 * seed});
    if (available_sizes.has_wide) requests.push_back({Frame::wide, 1, seed});
  }
  for (std::uint64_t seed = 0; seed < 2 * inputs::shape_count; ++seed)
    requests.push_back({Frame::largest, 1, seed});
  return requests;
}

}  // namespace

Reply<Case> MadeCases::make(const Order& order, const RunContext& context) const {
  const CaseRequest* request = std::get_if<CaseRequest>(&order);
  const Rare* rare = std::get_if<Rare>(&order);
  std::optional<inputs::Made> made = request != nullptr ? maker_.make(*request, context)
                                     : rare != nullptr
                                         ? inputs::Made{steered(context).inputs.at(rare->number)}
                                         : maker_.grow(std::get<Grown>(order).example, context);
  if (!made) return rejected();
  const fs::path reference = references_.first(context).value;
  // A routine case may go through a server. The first small one may not, since it shows what a run
  // costs.
  const bool is_routine = rare != nullptr || (request != nullptr &&
                                              request->frame == Frame::small && request->seed > 0);
  const auto answer = [&] {
    return is_routine ? references_.hurried_run(reference, made->text, context)
                      : references_.judged_run(reference, made->text, context);
  };
  constexpr std::size_t longest_repeated = 32;
  Reply<Execution> run = is_routine && made->text.size() <= longest_repeated
                             ? short_runs_.get(made->text, answer, context.stop)
                             : answer();
  if (!run.ok()) return run;
  if (request != nullptr && request->seed == 0) {
    const Cost cost{run.value.cpu_ms, std::ssize(made->text),
                    run.value.exceeded != Exceeded::nothing};
    stored_.set_fact("cost of " + name_of_order(order), packed(cost), context.stop);
    const std::lock_guard lock(mutex_);
    recent_costs_[name_of_order(order)] = cost;
  }
  Response answered = failure_on_made_case(reference, run.value);
  if (answered.ok()) answered = verify_values(programs_, made->text, run.value.output, context);
  // An assertion is how a reference refuses, on purpose, what a format cannot rule out.
  if (contains(run.value.errors, "Assertion")) answered.status = Status::rejected;
  if (!answered.ok()) return answered;
  return Case{std::move(made->text), std::move(run.value.output), CaseKind::made, made->is_full,
              request != nullptr ? request->seed : 0};
}

Reply<Case> MadeCases::obtain(const Order& order, const RunContext& context) const {
  const std::string name = name_of_order(order);
  if (const auto why = stored_.fact("no " + name, context.stop))
    return unpacked<Response>(*why).value_or(broken());
  // A large case is too costly to make again, and the smallest shows as well whether they repeat.
  const auto make_it = [&] { return make(order, context); };
  const CaseRequest* request = std::get_if<CaseRequest>(&order);
  const bool is_witness = request != nullptr && request->frame == Frame::small;
  if (auto found = is_witness ? stored_.find(name, "made", make_it, context.stop)
                              : stored_.find(name, context.stop))
    return std::move(*found);
  Reply<Case> test = make_it();
  if (test.ok()) {
    stored_.add(name, test, context.stop);
  } else {
    stored_.set_fact("no " + name, packed(static_cast<const Response&>(test)), context.stop);
  }
  return test;
}

const MadeCases::Cost& MadeCases::cost_at(double size, const RunContext& context) const {
  const auto find = [&] {
    const CaseRequest first{size > 0 ? Frame::largest : Frame::small, size};
    const std::string name = name_of_order(first);
    if (const auto known = stored_.fact("cost of " + name, context.stop))
      return unpacked<Cost>(*known).value_or(Cost());
    (void)obtain(first, context);
    const std::lock_guard lock(mutex_);
    return recent_costs_[name];
  };
  return costs_.get(size, find, context.stop);
}

// A reference may be a plain one that is meant for small cases. Each try of a larger one would then
// cost the whole time limit.
bool MadeCases::is_affordable(const CaseRequest& request, const RunContext& context) const {
  if (request.frame == Frame::small) {
    return programs_.files.generated_cases || std::cmp_less(request.seed, least_small) ||
           std::cmp_less(request.seed, small_ms_in_all / (cost_at(0, context).ms + 1));
  }
  if (const auto most = programs_.files.most_large_cases;
      most && (request.size < 1 || request.frame != Frame::largest || request.seed >= *most))
    return false;
  for (const double size : rungs) {
    if (size > request.size || (size == request.size && request.frame != Frame::largest)) break;
    if (cost_at(size, context).passed_a_limit) return size == request.size && request.seed == 0;
  }
  if (request.frame != Frame::largest || request.size < 1) return true;
  const auto [ms, bytes, passed_a_limit] = cost_at(1, context);
  // A short input has each shape twice, since its seeds differ more than its shapes do.
  const auto all = static_cast<std::int64_t>(inputs::shape_count) * (bytes < 10'000 ? 2 : 1);
  const std::int64_t count = std::min(large_bytes_in_all / (bytes + 1), large_ms_in_all / (ms + 1));
  return std::cmp_less(request.seed,
                       ms > large_ms_in_all ? 2 : std::clamp(count, least_large, all));
}

const Steered& MadeCases::steered(const RunContext& context) const {
  const auto search = [&] {
    const std::string name = "steered " + packed(programs_.files.generated_cases);
    if (const auto known = stored_.fact(name, context.stop))
      return unpacked<Steered>(*known).value_or(Steered());
    std::vector<Case> cases;
    for (const CaseRequest& request : small_requests(programs_.files)) {
      if (!is_affordable(request, context)) continue;
      if (Reply<Case> test = obtain(request, context); test.ok())
        cases.push_back(std::move(test.value));
    }
    context.progress({Phase::preparing_tests});
    // Starting a program costs something, however little it then does.
    std::int64_t runs = 0;
    const PackCost cost;
    Steered found =
        steer(*programs_.format().value, cases,
              [&](const std::string& input) -> std::optional<std::string> {
                if (cost.cpu_ms() + 2 * ++runs > steering_ms) throw OutOfPatience();
                if (!validate_input(programs_, input, context).ok()) return std::nullopt;
                Reply<std::string> answer = references_.hurried_answer(input, context);
                return answer.ok() ? std::optional(std::move(answer.value)) : std::nullopt;
              });
    stored_.set_fact(name, packed(found), context.stop);
    return found;
  };
  return steered_.get(search, context.stop);
}

const Yield& MadeCases::yield(const RunContext& context) const {
  // The first seeds have every small size, and are enough unless nearly all of them fail.
  constexpr std::size_t first_seeds = 40;
  const auto measure = [&] {
    std::vector<CaseRequest> requests = small_requests(programs_.files);
    std::ranges::sort(requests, {}, &CaseRequest::seed);
    std::erase_if(requests,
                  [&](const CaseRequest& request) { return !is_affordable(request, context); });
    Yield found;
    for (std::span rest(requests); !rest.empty();) {
      std::vector<Reply<Case>> cases(std::min(first_seeds, rest.size()), rejected());
      for_each_parallel(
          cases.size(), context.jobs, context.stop,
          [&](std::size_t i, const Stop& /*stop*/) { cases[i] = obtain(rest[i], context); });
      for (std::size_t i = 0; i < cases.size(); ++i) found.add(rest[i], std::move(cases[i]));
      rest = rest.subspan(found.is_hopeless() ? cases.size() : rest.size());
    }
    return found;
  };
  return yield_.get(measure, context.stop);
}

Text MadeCases::yield_words(const RunContext& context) const {
  constexpr std::size_t widest_input = 80;
  const Yield& found = yield(context);
  const std::optional<inputs::Made> example = maker_.make(found.first_failed, context);
  const std::string input = example ? replace_all(trim(example->text), "\n", " ⏎ ") : "";
  const Text how = msg::has_no_answer_to(shown(references_.first(context).value.filename()),
                                         found.failed, found.failed + found.answered,
                                         shortened(printable(input), widest_input), found.reason);
  const bool has_format = programs_.format().ok();
  const Text hopeless = has_format ? msg::format_is_hopeless() : msg::validator_is_hopeless();
  const Text loose = has_format ? msg::format_is_loose() : msg::validator_is_loose();
  return join({found.is_hopeless() ? hopeless : loose, how, msg::narrow_the_format()}, " ");
}

Text MadeCases::doubt_about_inputs(const RunContext& context) const {
  if (programs_.files.has_proven_references || !maker_.available_sizes(context) ||
      !yield(context).is_loose())
    return {};
  return yield_words(context);
}

std::vector<Case> MadeCases::first_cases(const RunContext& context) const {
  if (!orders(context).ok() || !maker_.available_sizes(context)) return {};
  return yield(context).cases;
}

Reply<std::vector<MadeCases::Order>> MadeCases::list_orders(const RunContext& context) const {
  const ProblemFiles& files = programs_.files;
  // Without a sure way to tell a right output, such a case could only mislead.
  if (files.output_only || lacks_checker(files)) return rejected();
  if (Response reference = references_.first(context); !reference.ok()) return reference;
  if (Response validator = has_validator(programs_, context); !validator.ok()) return validator;
  const std::optional<AvailableSizes> available_sizes = maker_.available_sizes(context);
  const Caveats trouble = available_sizes ? Caveats() : maker_.why_no_inputs(context);
  if (!available_sizes && files.fixed.empty() && files.generators.empty() &&
      files.single_generators.empty())
    return after(trouble, broken({flaw_in(files, files.validator, msg::gives_no_input())}));
  if (available_sizes && !files.has_proven_references && yield(context).is_hopeless())
    return broken({{"yield", yield_words(context), ids::few_usable_cases}});

  std::vector<Order> all;
  if (available_sizes) {
    for (const CaseRequest& request : small_requests(files)) all.emplace_back(request);
    for (std::size_t i = 0; i < most_rare && programs_.format().ok(); ++i)
      all.emplace_back(Rare{i});
    for (const CaseRequest& request : larger_requests(*available_sizes)) all.emplace_back(request);
  }
  for (std::size_t i = 0;
       i < examples_grown && (!available_sizes || available_sizes->may_fall_short); ++i)
    all.emplace_back(Grown{i});
  return {all, trouble};
}

const Reply<std::vector<MadeCases::Order>>& MadeCases::orders(const RunContext& context) const {
  return orders_.get([&] { return list_orders(context); }, context.stop);
}

std::size_t MadeCases::count(const RunContext& context) const {
  const auto& all = orders(context);
  return all.ok() || all.caveats.empty() ? all.value.size() : 1;
}

bool MadeCases::are_trusted(const RunContext& context) const {
  return orders(context).ok() && doubt_about_inputs(context).empty();
}

std::vector<Case> MadeCases::small_cases(const RunContext& context) const {
  if (!orders(context).ok() || !maker_.available_sizes(context)) return {};
  const std::vector<CaseRequest> requests = small_requests(programs_.files);
  std::vector<Reply<Case>> made(requests.size(), rejected());
  for_each_parallel(made.size(), context.jobs, context.stop, [&](std::size_t i, const Stop&) {
    if (is_affordable(requests[i], context)) made[i] = obtain(requests[i], context);
  });
  std::vector<Case> cases;
  for (Reply<Case>& test : made) {
    if (test.ok()) cases.push_back(std::move(test.value));
  }
  return cases;
}

Reply<Case> MadeCases::case_at(std::size_t index, const RunContext& context) const {
  const auto& all = orders(context);
  if (!all.ok()) return all;
  const Order& order = all.value.at(index);
  if (const CaseRequest* request = std::get_if<CaseRequest>(&order);
      request != nullptr && !is_affordable(*request, context))
    return rejected();
  if (const Rare* rare = std::get_if<Rare>(&order);
      rare != nullptr && rare->number >= steered(context).inputs.size()) {
    const std::optional<std::string>& dominant = steered(context).dominant;
    if (!dominant) return rejected();
    return broken(
        {{"answers", msg::one_answer(shortened(printable(*dominant), 30)), ids::one_answer}});
  }
  return after(all.caveats, obtain(order, context));
}

}  // namespace puri
