#include "inputs/guess/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace puri {
namespace {

constexpr std::size_t most_counters = 24;

// The token as a count, or 0.
std::size_t count_at(const Line& line, std::size_t token) {
  const auto value = token < line.size() ? number_in(line[token]) : std::nullopt;
  return value && *value > 0 && *value < 1 << 30 ? static_cast<std::size_t>(*value) : 0;
}

// Cuts the lines from `first` on into cases, if each has `extra` lines more than the weighted sum
// of the numbers on its first line, and they end exactly at `end`.
std::vector<Run> tile(const Lines& lines, std::size_t first, std::size_t end, std::size_t extra,
                      unsigned weights) {
  std::vector<Run> cases;
  for (std::size_t at = first; at < end; at = cases.back().end) {
    std::size_t length = extra;
    for (unsigned token = 0, rest = weights; rest > 0; ++token, rest /= 3)
      length += rest % 3 * count_at(lines[at], token);
    if (length == 0 || at + length > end ||
        (weights > 0 && lines[at].size() != lines[first].size()))
      return {};
    cases.push_back({at, at + length});
  }
  return cases;
}

void find_cases(const Lines& lines, Layout& layout) {
  const std::size_t announced = lines.front().size() == 1 ? count_at(lines.front(), 0) : 0;
  const bool has_terminator = std::ranges::all_of(
      lines.back(), [](const std::string& token) { return token == "0" || token == "-1"; });
  for (const bool counted : {true, false}) {
    for (unsigned weights = counted ? 0 : 1; weights < 27; ++weights) {
      for (std::size_t extra = 0; extra <= 5; ++extra) {
        auto cases = tile(lines, counted ? 1 : 0,
                          lines.size() - (!counted && has_terminator ? 1 : 0), extra, weights);
        // With one line each, they are a plain list.
        if (cases.size() < 2 || (counted && cases.size() != announced) ||
            (weights == 0 && extra == 1))
          continue;
        layout = {std::move(cases), counted};
        return;
      }
    }
  }
}

// Whether the lines all have one number of tokens, which the lines around them do not have.
bool stands_out(const Lines& lines, Run block, std::size_t header, std::size_t scope_end) {
  const std::size_t shape = lines[block.begin].size();
  for (std::size_t i = block.begin; i < block.end; ++i) {
    if (lines[i].size() != shape) return false;
  }
  return (block.begin == header + 1 || lines[block.begin - 1].size() != shape) &&
         (block.end == scope_end || lines[block.end].size() != shape);
}

// Where a block of `length` lines might start: after the header and what its numbers count, where
// the shape of the lines changes, or so as to end the scope.
std::set<std::size_t> block_starts(const Lines& lines, std::size_t header, std::size_t scope_end,
                                   std::size_t length) {
  std::set<std::size_t> starts{header + 1, scope_end - std::min(scope_end, length)};
  for (std::size_t token = 0; token < lines[header].size(); ++token)
    starts.insert(header + 1 + count_at(lines[header], token));
  for (std::size_t i = header + 2, changes = 0; i < scope_end && changes < 3; ++i) {
    if (lines[i].size() == lines[i - 1].size()) continue;
    starts.insert(i);
    ++changes;
  }
  std::erase_if(starts,
                [&](std::size_t start) { return start <= header || start + length > scope_end; });
  return starts;
}

using Axes = std::vector<Axis>;

struct Blocks {
  std::vector<Axes> likely;
  std::vector<Axes> possible;
};

// n lines; n - 1, as for a tree's edges; two blocks of n; or n pairs of lines.
Blocks line_axes(const Lines& lines, Place place, std::size_t n, std::size_t scope_end) {
  Blocks blocks;
  for (const std::size_t length : {n, n - 1, 2 * n}) {
    for (const std::size_t start : length == 0
                                       ? std::set<std::size_t>()
                                       : block_starts(lines, place.line, scope_end, length)) {
      const bool exact = stands_out(lines, {start, start + length}, place.line, scope_end);
      const bool fills = start + length == scope_end;
      if (!exact && length != n && !fills) continue;
      auto& list = exact ? blocks.likely : blocks.possible;
      if (length == 2 * n) {
        list.push_back(
            {{Axis::Kind::lines, {start, 0}, n}, {Axis::Kind::lines, {start + n, 0}, n}});
        list.push_back({{Axis::Kind::lines, {start, 0}, n, 2}});
      } else {
        list.push_back({{Axis::Kind::lines, {start, 0}, length}});
      }
    }
  }
  return blocks;
}

// Every line of n tokens and every token of n characters; apart from those, lines of n - 1 or 2n.
std::vector<Axes> inner_axes(const Lines& lines, Place place, std::size_t n,
                             std::size_t scope_end) {
  Axes tokens;
  Axes characters;
  Axes near;
  const std::size_t rest = lines[place.line].size() - place.token - 1;
  if (rest == n) tokens.push_back({Axis::Kind::tokens, {place.line, place.token + 1}, n});
  for (std::size_t i = place.line; i < scope_end; ++i) {
    const std::size_t size = i == place.line ? 0 : lines[i].size();
    if (size == n) tokens.push_back({Axis::Kind::tokens, {i, 0}, n});
    if (size > 0 && (size == n - 1 || size == n + 1))
      near.push_back({Axis::Kind::tokens, {i, 0}, size});
    if (size == 2 * n) near.push_back({Axis::Kind::tokens, {i, 0}, n, 2});
    for (std::size_t token = i == place.line ? place.token + 1 : 0;
         lines[i].size() <= 3 && token < lines[i].size(); ++token) {
      if (lines[i][token].size() == n)
        characters.push_back({Axis::Kind::characters, {i, token}, n});
    }
  }
  std::vector<Axes> found{tokens, characters};
  // One of several lines of that length may be another number's.
  if (tokens.size() > 1) found.insert(found.end(), {{tokens.front()}, {tokens.back()}});
  if (!near.empty()) near.insert(near.end(), tokens.begin(), tokens.end());
  found.push_back(near);
  std::erase_if(found, [](const Axes& axes) { return axes.empty(); });
  return found;
}

std::vector<Place> ids_of(const Lines& lines, Place place, std::size_t n, std::size_t scope_end) {
  // A column is one position in the short lines of one shape, or the whole of a long line.
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Place>> columns;
  for (std::size_t i = place.line + 1; i < scope_end; ++i) {
    for (std::size_t token = 0; token < lines[i].size(); ++token) {
      const bool is_list = lines[i].size() > 4 || lines[i].size() == n;
      columns[is_list ? std::pair{std::size_t{0}, i} : std::pair{lines[i].size(), token}].push_back(
          {i, token});
    }
  }
  std::vector<Place> ids;
  for (const auto& [column, places] : columns) {
    const auto fits = [&](Place at) {
      return lines[at.line][at.token] == "0" || count_at(lines[at.line], at.token) - 1 < n;
    };
    if (std::ranges::all_of(places, fits)) ids.insert(ids.end(), places.begin(), places.end());
  }
  return ids;
}

Counter counter_at(const Lines& lines, Place place, std::size_t scope_end) {
  const std::size_t n = count_at(lines[place.line], place.token);
  Counter counter{place, n, {}, ids_of(lines, place, n, scope_end)};
  const auto [likely, possible] = line_axes(lines, place, n, scope_end);
  const auto inner = inner_axes(lines, place, n, scope_end);
  for (const auto& blocks : {likely, possible}) {
    for (const Axes& block : blocks) {
      // Both ways at once, as for a square grid, or a list with the edges of a tree.
      for (std::size_t i = 0; i < std::min<std::size_t>(inner.size(), 2); ++i) {
        counter.plans.push_back(block);
        counter.plans.back().insert(counter.plans.back().end(), inner[i].begin(), inner[i].end());
      }
      counter.plans.push_back(block);
    }
  }
  counter.plans.insert(likely.empty() ? counter.plans.begin() : counter.plans.end(), inner.begin(),
                       inner.end());
  return counter;
}

}  // namespace

Layout learn_layout(const Lines& lines) {
  Layout layout;
  if (lines.empty()) return layout;
  find_cases(lines, layout);
  // A header is the first line of anything: of a case, of a new shape, or after a counted block.
  std::set<std::size_t> headers{0};
  for (const Run& test : layout.cases) headers.insert(test.begin);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const bool lists_itself = count_at(lines[i], 0) + 1 == lines[i].size() && lines[i].size() > 2;
    if (i < 3 || lines[i].size() != lines[i - 1].size() || lists_itself) headers.insert(i);
  }
  for (auto header = headers.begin();
       header != headers.end() && layout.counters.size() < most_counters; ++header) {
    const std::size_t line = *header;
    const auto within = std::ranges::find_if(
        layout.cases, [&](const Run& test) { return test.begin <= line && line < test.end; });
    // Cases may be a coincidence, so the first line sees everything, as does a number too large for
    // its case.
    const std::size_t scope_end =
        line == 0 || within == layout.cases.end() ? lines.size() : within->end;
    for (std::size_t token = 0;
         token < (lines[line].size() > longest_header ? 1 : lines[line].size()); ++token) {
      const std::size_t n = count_at(lines[line], token);
      if (n == 0) continue;
      if (line + 1 + n < scope_end) headers.insert(line + 1 + n);
      Counter counter =
          counter_at(lines, {line, token}, line + n < scope_end ? scope_end : lines.size());
      if (!counter.plans.empty() || !counter.ids.empty())
        layout.counters.push_back(std::move(counter));
    }
  }
  return layout;
}

}  // namespace puri
