#include "pack/made_cases.hpp"

#include "inputs/shapes.hpp"
#include "pack/validator.hpp"
#include "pack/verify.hpp"
#include "system/packing.hpp"

namespace puri {

void each_field(Is<Caveat> auto& caveat, auto& visit) {
  visit(caveat.part, caveat.text.en, caveat.text.ko, caveat.id);
}

namespace {

using inputs::Wish;
using Frame = Wish::Frame;

constexpr std::size_t small_beside_generator = 20;
constexpr std::size_t small_without_generator = 120;
constexpr std::size_t examples_grown = 2;

// Every judgement runs the large cases, so their number follows what they cost.
constexpr std::int64_t least_large = 4;
constexpr std::int64_t large_bytes_in_all = 24 << 20;
constexpr std::int64_t reference_ms_in_all = 1500;

std::string name_of_order(const std::variant<Wish, std::size_t>& order) {
  const Wish* wish = std::get_if<Wish>(&order);
  if (wish == nullptr) return "grown " + std::to_string(std::get<std::size_t>(order));
  return "made " + packed(wish->frame) + packed(wish->size) + packed(wish->seed);
}

// What the reference took on the case, which is kept beside it.
std::string timing_of(const std::string& name) { return "ms of " + name; }

}  // namespace

Reply<Case> MadeCases::make(const Order& order, const RunContext& context) const {
  const Wish* wish = std::get_if<Wish>(&order);
  std::optional<inputs::Made> made =
      wish != nullptr ? maker_.make(*wish, context) : maker_.grow(std::get<std::size_t>(order), context);
  if (!made) return rejected();
  const fs::path reference = references_.first(context);
  Reply<Execution> run = references_.judged_run(reference, made->text, context);
  if (!run.ok()) return run;
  stored_.set_fact(timing_of(name_of_order(order)), packed(run.value.cpu_ms), context.stop);
  if (const auto caveat = failure_on_made_case(reference, run.value)) return broken({*caveat});
  return Case{std::move(made->text), std::move(run.value.output), CaseKind::made, made->is_full,
              wish != nullptr ? wish->seed : 0};
}

Reply<Case> MadeCases::obtain(const Order& order, const RunContext& context) const {
  const std::string name = name_of_order(order);
  if (const auto why = stored_.fact("no " + name, context.stop))
    return broken(unpacked<Caveats>(*why).value_or(Caveats()));
  // A large case is too costly to make again, and the smallest shows as well whether they repeat.
  const auto make_it = [&] { return make(order, context); };
  const Wish* wish = std::get_if<Wish>(&order);
  const bool is_witness = wish != nullptr && wish->frame == Frame::small;
  if (auto found = is_witness ? stored_.find(name, "made", make_it, context.stop)
                              : stored_.find(name, context.stop))
    return std::move(*found);
  Reply<Case> test = make_it();
  if (test.ok()) {
    stored_.add(name, test, context.stop);
  } else {
    stored_.set_fact("no " + name, packed(test.caveats), context.stop);
  }
  return test;
}

std::size_t MadeCases::large_count(const inputs::Survey& survey, const RunContext& context) const {
  const std::string timing = timing_of(name_of_order(Wish()));
  if (!stored_.fact(timing, context.stop)) (void)obtain(Wish(), context);
  const auto ms = unpacked<std::int64_t>(stored_.fact(timing, context.stop).value_or("")).value_or(0);
  // It is likely a plain reference for small cases, and each try costs the whole time limit.
  if (ms > reference_ms_in_all) return 2;
  // A short input has each shape twice, since its seeds differ more than its shapes do.
  const std::int64_t all = inputs::shape_count * (survey.largest_bytes < 10'000 ? 2 : 1);
  return std::clamp(std::min(large_bytes_in_all / (survey.largest_bytes + 1), reference_ms_in_all / (ms + 1)),
                    least_large, all);
}

const std::vector<MadeCases::Order>& MadeCases::orders(const RunContext& context) const {
  const auto list = [&] {
    const ProblemFiles& files = programs_.files;
    std::vector<Order> all;
    // Without a sure way to tell a right output, such a case could only mislead.
    if (files.output_only || lacks_checker(files) || !has_validator(programs_, context).ok() ||
        references_.first(context).empty())
      return all;
    const std::optional<inputs::Survey>& survey = maker_.survey(context);
    if (survey) {
      const std::size_t small = files.generators.empty()
                                    ? files.generated_cases.value_or(small_without_generator)
                                    : small_beside_generator;
      for (std::uint64_t seed = 0; seed < small; ++seed) {
        const std::size_t size = seed < 3 ? 0 : 1 + 10 * (seed - 3) / small;
        all.emplace_back(Wish{Frame::small, static_cast<double>(size), seed});
      }
      for (const double size : {0.001, 0.01, 0.1}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) all.emplace_back(Wish{Frame::largest, size, seed});
      }
      for (std::uint64_t seed = 0; seed < 2; ++seed) {
        if (survey->many) all.emplace_back(Wish{Frame::many, 1, 3 * seed});
        if (survey->wide) all.emplace_back(Wish{Frame::wide, 1, seed});
      }
      for (std::uint64_t seed = 0, large = large_count(*survey, context); seed < large; ++seed)
        all.emplace_back(Wish{Frame::largest, 1, seed});
    }
    for (std::size_t i = 0; i < examples_grown && !(survey && survey->is_full); ++i) all.emplace_back(i);
    return all;
  };
  return orders_.get(list, context.stop);
}

std::size_t MadeCases::count(const RunContext& context) const { return orders(context).size(); }

Reply<Case> MadeCases::case_at(std::size_t index, const RunContext& context) const {
  return obtain(orders(context).at(index), context);
}

}  // namespace puri
