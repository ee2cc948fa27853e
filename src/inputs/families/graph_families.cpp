#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <span>

#include "inputs/families/families.hpp"
#include "inputs/families/texts.hpp"

namespace puri::inputs {
namespace {

// Vertices count from 0, where a search starts, and it ends at the last.
struct Edge {
  std::int64_t from;
  std::int64_t to;
  std::int64_t weight;
};
using Edges = std::vector<Edge>;

// Where an input has its edges.
struct EdgeList {
  /// The scalar of each edge's first end. The other end and any weight come straight after it.
  const std::vector<std::size_t>* starts;
  /// A shape needs no more vertices than its edges can reach.
  Range ids;
  /// What the input allows, which may be far more.
  Range allowed_ids = ids;
  bool has_weights = false;
  /// From the least that is positive.
  Range weights{1, 1};

  [[nodiscard]] std::int64_t vertices() const { return ids.high - ids.low + 1; }
  [[nodiscard]] std::int64_t edges() const { return std::ssize(*starts); }
  [[nodiscard]] bool is_tree() const { return edges() + 1 == vertices(); }
};

std::optional<EdgeList> edge_list_of(const Structure& structure) {
  const auto& scalars = structure.scalars;
  const auto is_column = [&](std::size_t first, std::size_t size) {
    return std::ranges::any_of(structure.fields, [&](const std::vector<std::size_t>& field) {
      return field.size() == size && field[0] == first &&
             scalars[first].kind == Scalar::Kind::number;
    });
  };
  for (const std::vector<std::size_t>& field : structure.fields) {
    if (field.size() < least_shaped || !is_column(field[0], field.size()) ||
        !is_column(field[0] + 1, field.size()))
      continue;
    const Range from = scalars[field[0]].bounds;
    EdgeList list{&field, {from.low, scalars[field[0] + 1].bounds.high}};
    // An earlier number counts the vertices. Weights and coordinates have no such bound.
    const auto counts_them = [&](const Scalar& earlier) {
      return earlier.number == list.vertices();
    };
    if (from.low < 0 || from.low > 1 || list.ids.high == INT64_MAX || list.vertices() < 4 ||
        std::abs(from.high - list.ids.high) > 1 ||
        std::ranges::none_of(std::span(scalars).first(field[0]), counts_them))
      continue;
    list.ids.high = std::min(list.ids.high, list.ids.low + 2 * list.edges());
    list.has_weights = is_column(field[0] + 2, field.size());
    if (list.has_weights) {
      const Range bounds = scalars[field[0] + 2].bounds;
      list.weights = {bounds.clamp(1), std::min<std::int64_t>(bounds.high, INT32_MAX)};
    }
    return list;
  }
  return std::nullopt;
}

// Heavy edges that lead backwards improve nothing, and are looked at on each visit all the same.
void fill_up(const EdgeList& list, Edges& edges) {
  std::set<std::pair<std::int64_t, std::int64_t>> joined;
  for (const Edge& edge : edges) joined.insert(std::minmax(edge.from, edge.to));
  for (std::int64_t turn = 0; std::ssize(edges) < list.edges(); ++turn) {
    const std::int64_t gap = 1 + turn % (list.vertices() - 1);
    for (std::int64_t to = 0; to + gap < list.vertices(); ++to) {
      if (turn >= list.vertices() - 1 || !joined.contains({to, to + gap}))
        edges.push_back({to + gap, to, list.weights.high});
    }
  }
}

// A search that takes the fewest edges first finds the worst way to each vertex first.
Edges detours(const EdgeList& list) {
  Edges edges;
  for (std::int64_t i = 0; list.has_weights && i + 1 < list.vertices(); ++i) {
    if (i + 2 < list.vertices()) edges.push_back({i, i + 2, 3 * list.weights.low});
    edges.push_back({i, i + 1, list.weights.low});
  }
  return edges;
}

// The same for one that takes the lowest vertex first.
Edges detours_downwards(const EdgeList& list) {
  Edges edges = detours(list);
  if (!edges.empty()) fill_up(list, edges);
  const auto renumbered = [&](std::int64_t vertex) {
    return vertex == 0 ? 0 : list.vertices() - vertex;
  };
  for (Edge& edge : edges) edge = {renumbered(edge.from), renumbered(edge.to), edge.weight};
  return edges;
}

Edges parallel_into_hub(const EdgeList& list) {
  Edges edges;
  for (std::int64_t left = list.edges() / 2; left > 0; --left) edges.push_back({0, 1, left});
  for (std::int64_t i = 0; std::ssize(edges) < list.edges(); ++i)
    edges.push_back({1, list.vertices() - 1 - i % (list.vertices() - 2), list.weights.low});
  return edges;
}

// A search that stops at its goal meets the stale entries too, if the goal is far.
Edges parallel_into_far_hub(const EdgeList& list) {
  Edges edges = parallel_into_hub(list);
  for (Edge& edge : std::span(edges).subspan(list.edges() / 2)) edge.weight = list.weights.high;
  return edges;
}

// The same with no repeated edge: each later spoke is a better way to the hub.
Edges fan_into_hub(const EdgeList& list) {
  const std::int64_t spokes = std::min(list.vertices() / 2, list.edges() / 4);
  Edges edges;
  for (std::int64_t i = 0; i < spokes; ++i)
    edges.insert(edges.end(), {{0, 2 + i, 1 + i}, {2 + i, 1, 2 * (spokes - i)}});
  for (std::int64_t i = list.vertices() - 1; i >= 2 + spokes; --i)
    edges.push_back({1, i, list.weights.high});
  return edges;
}

// Each vertex improves all the later ones.
Edges squared_jumps(const EdgeList& list) {
  const std::int64_t used =
      std::min<std::int64_t>(list.vertices(), std::llround(std::sqrt(2 * list.edges())));
  const auto vertex = [&](std::int64_t i) { return i + 1 == used ? list.vertices() - 1 : i; };
  Edges edges;
  for (std::int64_t from = 0; list.has_weights && from < used; ++from) {
    for (std::int64_t to = used - 1; to > from; --to)
      edges.push_back({from, vertex(to), (to - from) * (to - from)});
  }
  return edges;
}

// Each vertex is joined to all of the next layer, so there are very many shortest paths.
Edges layers(const EdgeList& list) {
  const std::int64_t width = std::max<std::int64_t>(2, list.edges() / list.vertices());
  Edges edges;
  for (std::int64_t to = 1; to < list.vertices() && std::ssize(edges) < list.edges(); ++to) {
    const std::int64_t layer = (to - 1) / width;
    for (std::int64_t from = std::max<std::int64_t>(0, (layer - 1) * width + 1);
         from <= layer * width; ++from)
      edges.push_back({from, to, list.weights.low});
  }
  return edges;
}

using ParentOf = std::int64_t (*)(std::int64_t vertex, std::int64_t vertices);

std::int64_t parent_in_path(std::int64_t vertex, std::int64_t /*vertices*/) { return vertex - 1; }
std::int64_t parent_in_comb(std::int64_t vertex, std::int64_t /*vertices*/) {
  return vertex % 2 == 1 ? vertex - 1 : vertex - 2;
}
std::int64_t parent_in_broom(std::int64_t vertex, std::int64_t vertices) {
  return std::min(vertex - 1, vertices / 2);
}

Edges tree_of(const EdgeList& list, ParentOf parent_of) {
  Edges edges;
  for (std::int64_t i = 1; i < list.vertices(); ++i)
    edges.push_back({parent_of(i, list.vertices()), i, list.weights.low});
  return edges;
}

Edges path_from_its_end(const EdgeList& list) {
  Edges edges = tree_of(list, parent_in_path);
  std::ranges::reverse(edges);
  return edges;
}

Edges path_turned_round(const EdgeList& list) {
  Edges edges = tree_of(list, parent_in_path);
  for (Edge& edge : edges) std::swap(edge.from, edge.to);
  return edges;
}

// Sets that are joined in this order can make one long chain, which each later edge then climbs.
Edges chain_and_its_ends(const EdgeList& list, bool from_its_end) {
  const std::int64_t last = std::min(list.vertices() - 1, list.edges() / 2);
  Edges edges;
  for (std::int64_t i = 0; i < last; ++i) edges.push_back({i, i + 1, list.weights.low});
  if (from_its_end) std::ranges::reverse(edges);
  edges.resize(list.edges(), {0, last, list.weights.high});
  return edges;
}

Edges comb(const EdgeList& list) {
  return list.is_tree() ? tree_of(list, parent_in_comb) : Edges();
}
Edges broom(const EdgeList& list) {
  return list.is_tree() ? tree_of(list, parent_in_broom) : Edges();
}

// A lone vertex is most likely where a search starts, and a second one where it ends.
void set_ends(const EdgeList& list, Draft& draft) {
  bool is_first = true;
  for (const std::vector<std::size_t>& field : draft.structure.fields) {
    if (field.size() != 1) continue;
    const Scalar& scalar = draft.structure.scalars[field[0]];
    const bool is_vertex =
        scalar.bounds.low == list.ids.low && scalar.bounds.high == list.allowed_ids.high;
    // At full size, the number of vertices has those bounds too.
    if (!is_vertex || scalar.is_count || field[0] == 0) continue;
    draft.set_number(field[0], is_first ? list.ids.low : list.ids.high);
    is_first = false;
  }
}

Family of_edges(Text (*description)(), const std::function<Edges(const EdgeList&)>& edges_for) {
  const auto apply = [edges_for](Draft& draft) {
    const std::optional<EdgeList> list = edge_list_of(draft.structure);
    Edges edges = list ? edges_for(*list) : Edges();
    if (edges.empty()) return false;
    fill_up(*list, edges);
    for (std::size_t i = 0; i < list->starts->size(); ++i) {
      const std::size_t start = (*list->starts)[i];
      if (start + (list->has_weights ? 2 : 1) >= draft.numbers.size()) return false;
      draft.numbers[start] = list->ids.low + edges[i].from;
      draft.numbers[start + 1] = list->ids.low + edges[i].to;
      if (list->has_weights) draft.set_number(start + 2, edges[i].weight);
    }
    set_ends(*list, draft);
    return true;
  };
  return {description, apply};
}

// A tree may also be a list of parents, each of which is an earlier vertex.
Family of_parents(Text (*description)(), ParentOf parent_of) {
  const auto apply = [parent_of](Draft& draft) {
    for (const std::vector<std::size_t>& field : draft.structure.fields) {
      if (field.size() < least_shaped) continue;
      const Range first = draft.structure.scalars[field.front()].bounds;
      const Range last = draft.structure.scalars[field.back()].bounds;
      if (first.width() != 0 || last.low != first.low || last.width() + 1 != field.size()) continue;
      const std::int64_t vertices = std::ssize(field) + 1;
      for (std::int64_t vertex = 1; vertex < vertices; ++vertex)
        draft.numbers[field[vertex - 1]] = first.low + parent_of(vertex, vertices);
      return true;
    }
    return false;
  };
  return {description, apply};
}

}  // namespace

std::vector<Family> graph_families() {
  return {of_edges(msg::family_detours, detours),
          of_edges(msg::family_detours, detours_downwards),
          of_edges(msg::family_parallel, parallel_into_hub),
          of_edges(msg::family_parallel, parallel_into_far_hub),
          of_edges(msg::family_hub, fan_into_hub),
          of_edges(msg::family_detours, squared_jumps),
          of_edges(msg::family_layers, layers),
          of_edges(msg::family_path, path_from_its_end),
          of_edges(msg::family_path, path_turned_round),
          of_edges(msg::family_chain,
                   [](const EdgeList& list) { return chain_and_its_ends(list, false); }),
          of_edges(msg::family_chain,
                   [](const EdgeList& list) { return chain_and_its_ends(list, true); }),
          of_edges(msg::family_comb, comb),
          of_edges(msg::family_broom, broom),
          of_parents(msg::family_comb, parent_in_comb),
          of_parents(msg::family_broom, parent_in_broom)};
}

}  // namespace puri::inputs
