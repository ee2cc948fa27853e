#include <algorithm>

#include "inputs/guess/edits.hpp"

namespace puri {
namespace {

template <class Items>
void erase_marked(Items& items, const std::vector<bool>& marked) {
  Items kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i >= marked.size() || !marked[i]) kept.push_back(std::move(items[i]));
  }
  items = std::move(kept);
}

// An axis that is one shorter than the count has nothing for the first item, as a root has no
// parent.
void mark(const Axis& axis, std::size_t first, const std::vector<std::size_t>& indexes,
          std::size_t count, std::vector<bool>& marked) {
  const std::size_t missing = count - std::min(count, axis.length);
  const std::size_t shift = indexes.front() < missing ? 0 : missing;
  marked.resize(std::max(marked.size(), first + axis.length * axis.stride));
  for (const std::size_t index : indexes) {
    for (std::size_t i = 0; index - shift < axis.length && i < axis.stride; ++i)
      marked[first + (index - shift) * axis.stride + i] = true;
  }
}

// What to do with the numbers that may name the items.
enum class Mending { nothing, clamp, clamp_header_too, rerank };

void clamp(std::string& token, std::size_t most) {
  if (number_in(token).value_or(0) > static_cast<std::int64_t>(most)) token = std::to_string(most);
}

// Closes the gaps that dropping items leaves in a permutation.
void rerank(Lines& lines, const std::vector<Axis>& plan) {
  for (const Axis& axis : plan) {
    if (axis.kind != Axis::Kind::tokens || axis.start.line >= lines.size()) continue;
    Line& line = lines[axis.start.line];
    Line sorted = line;
    std::ranges::sort(sorted, is_simpler);
    const bool from_zero = !sorted.empty() && sorted.front() == "0";
    for (std::string& token : line)
      token = std::to_string(std::ranges::lower_bound(sorted, token, is_simpler) - sorted.begin() +
                             (from_zero ? 0 : 1));
  }
}

void drop(Lines& lines, const Counter& counter, const std::vector<Axis>& plan, Run run,
          Mending mending) {
  const std::size_t left = counter.value - run.size();
  if (mending == Mending::clamp || mending == Mending::clamp_header_too) {
    for (const Place id : counter.ids) clamp(token_at(lines, id), left);
  }
  if (mending == Mending::clamp_header_too) {
    for (std::string& token : lines[counter.place.line]) {
      if (number_in(token).value_or(0) <= static_cast<std::int64_t>(counter.value))
        clamp(token, left);
    }
  }
  token_at(lines, counter.place) = std::to_string(left);
  remove_items(lines, plan, indexes_of(run), counter.value);
  if (mending == Mending::rerank) rerank(lines, plan);
}

void add_case_drops(const Layout& layout, std::vector<Edit>& edits) {
  const auto drop_cases = [&layout](Lines& lines, Run run, std::size_t left) {
    if (run.size() > 0)
      lines = without(lines, {layout.cases[run.begin].begin, layout.cases[run.end - 1].end});
    if (layout.counts_cases) lines[0][0] = std::to_string(left);
  };
  const std::size_t count = layout.cases.size();
  for (std::size_t kept = 0; kept < std::min<std::size_t>(count, 50); ++kept) {
    edits.emplace_back([=](Lines& lines) {
      drop_cases(lines, {kept + 1, count}, 1);
      drop_cases(lines, {0, kept}, 1);
    });
  }
  for (const Run run : runs_to_drop(count))
    edits.emplace_back([=](Lines& lines) { drop_cases(lines, run, count - run.size()); });
}

// If the cases could not be told apart, the validator finds where the first ends or the last
// starts.
void add_blind_case_drops(const Lines& input, std::vector<Edit>& edits) {
  const std::int64_t count =
      !input.empty() && input[0].size() == 1 ? number_in(input[0][0]).value_or(0) : 0;
  if (count < 2 || count >= std::ssize(input) - 1) return;
  const std::size_t size = input.size();
  for (std::size_t length = 2; length < std::min<std::size_t>(size - 1, 100); ++length) {
    const auto add = [&](Run run, std::int64_t left) {
      edits.emplace_back([=](Lines& lines) {
        lines = without(lines, run);
        lines[0][0] = std::to_string(left);
      });
    };
    add({1 + length, size}, 1);
    add({1, 1 + length}, count - 1);
    add({size - length, size}, count - 1);
  }
}

}  // namespace

void remove_items(Lines& lines, const std::vector<Axis>& axes,
                  const std::vector<std::size_t>& indexes, std::size_t count) {
  if (indexes.empty()) return;
  std::vector<bool> doomed_lines;
  for (const Axis& axis : axes) {
    std::vector<bool> marked;
    if (axis.kind == Axis::Kind::lines) {
      mark(axis, axis.start.line, indexes, count, doomed_lines);
    } else if (axis.kind == Axis::Kind::tokens) {
      mark(axis, axis.start.token, indexes, count, marked);
      erase_marked(lines[axis.start.line], marked);
    } else {
      mark(axis, 0, indexes, count, marked);
      erase_marked(token_at(lines, axis.start), marked);
    }
  }
  erase_marked(lines, doomed_lines);
}

void add_counted_drops(const Lines& lines, const Layout& layout, std::vector<Edit>& edits) {
  add_case_drops(layout, edits);
  for (const Counter& counter : layout.counters) {
    std::vector<Mending> mendings{Mending::nothing};
    if (!counter.ids.empty()) mendings.push_back(Mending::clamp);
    if (lines[counter.place.line].size() > 1) mendings.push_back(Mending::clamp_header_too);
    if (counter.ids.size() >= counter.value) mendings.push_back(Mending::rerank);
    std::vector<Run> runs = runs_of_items(counter.value);
    // A count may be allowed to be zero, as that of a graph's edges often is.
    if (counter.value <= 2) runs.push_back({0, counter.value});
    for (const auto& plan : counter.plans) {
      for (const Run run : runs) {
        for (const Mending mending : mendings) {
          edits.emplace_back([&counter, &plan, run, mending](Lines& copy) {
            drop(copy, counter, plan, run, mending);
          });
        }
      }
    }
  }
  if (layout.cases.empty()) add_blind_case_drops(lines, edits);
}

void add_plain_drops(const Lines& input, std::vector<Edit>& edits) {
  constexpr std::size_t most_lines = 12;
  for (const Run run : runs_to_drop(input.size()))
    edits.emplace_back([=](Lines& lines) { lines = without(lines, run); });
  for (std::size_t i = 0; i < std::min(input.size(), most_lines); ++i) {
    for (const Run run : runs_to_drop(input[i].size()))
      edits.emplace_back([=](Lines& lines) { lines[i] = without(lines[i], run); });
    for (std::size_t token = 0; token < std::min<std::size_t>(input[i].size(), 4); ++token) {
      const std::size_t length = input[i][token].size();
      std::vector<Run> runs = runs_to_drop(length, 32);
      // Every pair of neighbours too, for strings that must stay balanced.
      for (std::size_t at = 1; length <= 100 && at + 2 <= length; at += 2)
        runs.push_back({at, at + 2});
      for (const Run run : runs) {
        edits.emplace_back([=](Lines& lines) { lines[i][token] = without(lines[i][token], run); });
        if (i > 1 || token > 0 || input.size() == i + 1 || input[i + 1][0].size() != length)
          continue;
        // The same columns of all the strings of that length.
        edits.emplace_back([=](Lines& lines) {
          for (Line& line : lines)
            line[0] = line[0].size() == length ? without(line[0], run) : line[0];
        });
      }
    }
  }
}

}  // namespace puri
