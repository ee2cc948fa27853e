#include <algorithm>

#include "base/strings.hpp"
#include "moo/explain.hpp"
#include "moo/explain_texts.hpp"
#include "moo/judge_texts.hpp"
#include "moo/judging.hpp"

namespace puri::moo {
namespace {

using Models = std::vector<Model>;
enum class Part { left, middle, right };

// How a program descends. The defaults are right.
struct Method {
  std::int64_t shift = 0;
  /// How much too long it takes a middle to be: in its lengths, and as it descends.
  int middle_in_lengths = 0;
  int middle_in_descent = 0;
  /// How far past their true ends it takes the left part and the middle to go.
  int left_end = 0;
  int middle_end = 0;
  std::optional<Part> drops;
  /// It answers for N ≤ 3 at any level.
  bool shortcut = false;
  /// It starts at a fixed level that is large enough, and not at the least.
  bool starts_high = false;
  /// When it has lost its way it prints o, and does not crash or print nonsense.
  bool lost_is_o = false;
};

struct Visit {
  int level;
  std::int64_t position;
  Part part;
  bool operator==(const Visit&) const = default;
};

struct Descent {
  std::vector<Visit> visits;
  Prediction prediction;
};

Descent descend(std::int64_t n, const Method& method) {
  constexpr int high_level = 28;
  std::vector<std::int64_t> lengths{3};
  n += method.shift;
  while (method.starts_high ? lengths.size() <= high_level : lengths.back() < n) {
    lengths.push_back(2 * lengths.back() + std::ssize(lengths) + 3 + method.middle_in_lengths);
  }
  const Prediction lost =
      method.lost_is_o ? Prediction::printing("o") : Prediction{Prediction::Kind::fails};
  const auto letter = [](std::int64_t place) {
    return Prediction::printing(place == 1 ? "m" : "o");
  };
  std::vector<Visit> visits;
  for (int k = static_cast<int>(lengths.size()) - 1;; --k) {
    if (k == 0 || (method.shortcut && n <= 3)) {
      visits.push_back({0, n, Part::middle});
      return {visits, n >= 1 && n <= 3 ? letter(n) : lost};
    }
    const std::int64_t side = lengths[k - 1];
    const std::int64_t before_right = side + k + 3 + method.middle_in_descent;
    const Part part = n <= side + method.left_end             ? Part::left
                      : n <= before_right + method.middle_end ? Part::middle
                                                              : Part::right;
    visits.push_back({k, n, part});
    if (part == Part::middle) return {visits, letter(n - side)};
    if (part == method.drops) return {visits, lost};
    if (part == Part::right) n -= before_right;
  }
}

Text name_of(Part part) {
  return part == Part::left ? msg::left() : part == Part::middle ? msg::middle() : msg::right();
}

doc::Bar picture(const Visit& visit) {
  doc::Bar bar =
      draw_level(visit.level, std::clamp<std::int64_t>(visit.position, 1, length_of(visit.level)));
  const auto segment = static_cast<std::size_t>(visit.level == 0 ? Part::left : visit.part);
  if (segment != bar.marked_segment) bar.mark = segment < bar.marked_segment ? 1 : 0;
  bar.marked_segment = segment;
  bar.mark_label = grouped(visit.position);
  return bar;
}

std::optional<Divergence> divergence(std::int64_t n, Method method) {
  const auto theirs = descend(n, method).visits;
  const auto ours =
      descend(n, {.shortcut = method.shortcut, .starts_high = method.starts_high}).visits;
  const auto [right, wrong] = std::ranges::mismatch(ours, theirs);
  if (right != ours.end() && wrong != theirs.end()) {
    return Divergence{
        msg::diverges_at_level(right->level, grouped(right->position), name_of(right->part),
                               wrong->level, grouped(wrong->position), name_of(wrong->part)),
        picture(*right), picture(*wrong)};
  }
  if (right == ours.end()) {
    return Divergence{msg::diverges_at_letter(ours.back().level), picture(ours.back()),
                      picture(theirs.back())};
  }
  return Divergence{msg::diverges_by_dropping(theirs.back().level, name_of(theirs.back().part)),
                    picture(*right), picture(theirs.back())};
}

// Each method in all the ways of writing it that can change what it prints.
Models models_of(const std::vector<Method>& methods) {
  Models models;
  for (Method method : methods) {
    for (unsigned style = 0; style < 8; ++style) {
      method.shortcut = (style & 1U) != 0;
      method.starts_high = (style & 2U) != 0;
      method.lost_is_o = (style & 4U) != 0;
      // Such a program never gets anywhere, and there are many other ways to do that.
      if (method.starts_high && method.drops == Part::left) continue;
      models.push_back(
          {[=](const std::string& clean) { return descend(std::stoll(clean), method).prediction; },
           [=](const std::string& clean) { return divergence(std::stoll(clean), method); }});
    }
  }
  return models;
}

Models middle_length() {
  std::vector<Method> methods;
  for (const int error : {-1, 1}) {
    methods.push_back({.middle_in_lengths = error, .middle_in_descent = error});
    methods.push_back({.middle_in_lengths = error});
    methods.push_back({.middle_in_descent = error});
  }
  return models_of(methods);
}

Models boundary_off_by_one() {
  std::vector<Method> methods;
  for (int form = 0; form < 9; ++form) {
    if (form != 4) methods.push_back({.left_end = form / 3 - 1, .middle_end = form % 3 - 1});
  }
  return models_of(methods);
}

bool builds_string(const Symptoms& symptoms) {
  const bool too_long =
      contains(symptoms.crash, "string length") || contains(symptoms.crash, "length_error");
  const bool grew = symptoms.extra_memory_kb > 32 << 10 || contains(symptoms.crash, "Memory") ||
                    contains(symptoms.crash, "bad_alloc");
  return std::stoll(symptoms.input) >= 100'000 && (too_long || (symptoms.out_of_resources && grew));
}

bool returns_nothing(const Symptoms& symptoms) {
  return symptoms.output == "None" || symptoms.output == "undefined" ||
         contains(symptoms.crash, "end of a value-returning function");
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"builds-string", msg::builds_string(), {}, builds_string},
      {"missing-return", msg::missing_return(),
       models_of({{.drops = Part::left}, {.drops = Part::right}}), returns_nothing},
      {"middle-length", msg::middle_length(), middle_length()},
      {"boundary-off-by-one", msg::boundary_off_by_one(), boundary_off_by_one()},
      {"zero-based", msg::zero_based(), models_of({{.shift = 1}, {.shift = -1}})},
  };
}

}  // namespace puri::moo
