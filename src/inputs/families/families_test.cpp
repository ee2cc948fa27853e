#include "inputs/families/families.hpp"

#include <deque>
#include <sstream>

#include "inputs/format/input_format.hpp"
#include "support/checks.hpp"

// Each test counts the steps of a plain method that is quick on random inputs.

namespace puri::testing {
namespace {

using Steps = long (*)(std::istream& input);

// How many times the steps of an ordinary input the worst family takes.
double worst_excess(const std::string& text, Steps steps_on) {
  const InputFormat format(text);
  const std::string plain = format.make({}).value().text;
  const inputs::Structure structure = format.structure_of(plain).value();
  const auto steps = [&](const std::string& input) {
    std::istringstream stream(input);
    return static_cast<double>(steps_on(stream));
  };
  double worst = 0;
  for (const inputs::Family& family : inputs::worst_families()) {
    inputs::Draft draft(structure);
    const auto shaped = family.apply(draft) ? structure.write(draft) : std::nullopt;
    if (!shaped) continue;
    EXPECT_EQ(format.exact(*shaped), *shaped);
    EXPECT_EQ(count_words(*shaped), count_words(plain));
    worst = std::max(worst, steps(*shaped));
  }
  return worst / steps(plain);
}

long relaxing_in_a_queue(std::istream& input) {
  int vertices = 0;
  int edges = 0;
  input >> vertices >> edges;
  std::vector<std::vector<std::pair<int, long>>> next(vertices + 1);
  for (int from = 0, to = 0, weight = 0; input >> from >> to >> weight;)
    next[from].emplace_back(to, weight);
  std::vector<long> distance(vertices + 1, INT32_MAX);
  distance[1] = 0;
  long steps = edges;
  for (std::deque queue{1}; !queue.empty(); queue.pop_front()) {
    for (const auto& [to, weight] : next[queue.front()]) {
      ++steps;
      if (distance[queue.front()] + weight >= distance[to]) continue;
      distance[to] = distance[queue.front()] + weight;
      queue.push_back(to);
    }
  }
  return steps;
}

long climbing_from_each_leaf(std::istream& input) {
  std::vector parent{0, 0};
  int vertices = 0;
  input >> vertices;
  for (int vertex = 0; input >> vertex;) parent.push_back(vertex);
  long steps = 0;
  for (int leaf = 2; leaf <= vertices; ++leaf) {
    if (std::ranges::count(parent, leaf) > 0) continue;
    for (int vertex = leaf; vertex != 1; vertex = parent[vertex]) ++steps;
  }
  return steps;
}

long sorting_about_the_middle(const std::vector<long>& values) {
  if (values.size() < 2) return 0;
  std::vector<long> lower;
  std::vector<long> higher;
  for (const long value : values) {
    if (value < values[values.size() / 2]) lower.push_back(value);
    if (value > values[values.size() / 2]) higher.push_back(value);
  }
  return std::ssize(values) + sorting_about_the_middle(lower) + sorting_about_the_middle(higher);
}

long quicksort(std::istream& input) {
  std::vector<long> values(std::istream_iterator<long>{input}, {});
  values.erase(values.begin());
  return sorting_about_the_middle(values);
}

long matching_at_each_place(std::istream& input) {
  std::string text;
  std::string word;
  input >> text >> word;
  long steps = 0;
  for (std::size_t at = 0; at + word.size() <= text.size(); ++at) {
    std::size_t same = 0;
    while (same < word.size() && text[at + same] == word[same]) ++same;
    if (same == word.size()) break;
    steps += 1 + static_cast<long>(same);
  }
  return steps;
}

// It floods from a corner, and looks at the whole grid for each step of the way.
long flooding_by_days(std::istream& input) {
  std::size_t size = 0;
  input >> size;
  Words grid(std::istream_iterator<std::string>{input}, {});
  grid[0][0] = '~';
  long days = 0;
  for (Words before; before != grid; ++days) {
    before = grid;
    const auto is_wet = [&](std::size_t y, std::size_t x) {
      return y < size && x < size && before[y][x] == '~';
    };
    for (std::size_t y = 0; y < size; ++y) {
      for (std::size_t x = 0; x < size; ++x) {
        const bool is_beside =
            is_wet(y - 1, x) || is_wet(y + 1, x) || is_wet(y, x - 1) || is_wet(y, x + 1);
        if (grid[y][x] == '.' && is_beside) grid[y][x] = '~';
      }
    }
  }
  // An open grid is the worst that chance gives.
  return std::max(days, 2 * std::ssize(grid));
}

TEST(Families, ImproveEachVertexManyTimes) {
  EXPECT_GT(worst_excess("V 2..300, E 1..900; e[E] (u 1..V, v 1..V, w 1..10 where u != v)",
                         relaxing_in_a_queue),
            15);
}

TEST(Families, NeedNoRoomForVerticesThatNoEdgeReaches) {
  EXPECT_EQ(
      worst_excess("N 1..10^9, M 1..100; s[M] (l 1..N, r 1..N)", [](std::istream&) { return 1L; }),
      1);
}

TEST(Families, PutManyLeavesFarFromTheRoot) {
  EXPECT_GT(worst_excess("N 2..600; P[N-1] 1..i", climbing_from_each_leaf), 15);
}

TEST(Families, OrderAListAgainstItsPivot) {
  EXPECT_GT(worst_excess("N 1..800; A[N] -10^6..10^6 distinct", quicksort), 15);
}

TEST(Families, NearlyMatchEverywhere) {
  EXPECT_GT(worst_excess("s /[a-z]{1,900}/; p /[a-z]{1,90}/", matching_at_each_place), 15);
}

TEST(Families, WindThroughAGrid) {
  EXPECT_GT(worst_excess("N 2..29; rows[N] (s /[.#]{N}/)", flooding_by_days), 6);
}

}  // namespace
}  // namespace puri::testing
