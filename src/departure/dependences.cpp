#include "departure/dependences.hpp"

#include <algorithm>
#include <deque>

#include "trace/state.hpp"
#include "trace/writes.hpp"

namespace puri::departure {
namespace {

using syntax::Node;
using syntax::Role;

// The share of a line's weight that goes on to what it depends on. Faults are commoner in a
// condition or a value than in the head of a loop, and in the wrong turn than in an earlier one.
constexpr double to_condition = 0.85;
constexpr double to_early_exit = 0.75;
constexpr double to_loop = 0.55;
constexpr double to_value = 0.8;
constexpr double to_earlier_turn = 0.6;
constexpr double least_weight = 0.05;

bool leaves_early(const Node& statement) {
  return statement.is(Role::branch) &&
         std::ranges::any_of(statement.subtree(),
                             [](const Node* inner) { return inner->is(Role::jump, Role::result); });
}

// `guards` are those of the node itself.
void add_guards(const Node& node, LineWeights guards, SourceFacts& facts) {
  // Further ones would make a long block quadratic, and are seldom to blame.
  constexpr std::size_t most_early_exits = 4;
  if (node.is_statement()) facts[node.line].guards.insert(guards.begin(), guards.end());
  if (node.is(Role::function)) guards.clear();
  if (node.is(Role::branch, Role::loop)) {
    const double share = node.is(Role::branch) ? to_condition : to_loop;
    for (auto& [line, weight] : guards) weight *= share;
    std::erase_if(guards, [](const auto& guard) { return guard.second < least_weight; });
    guards.emplace(node.line, share);
  }
  std::deque<std::size_t> exits;
  for (const Node* child : node.children) {
    LineWeights own = guards;
    for (const std::size_t line : exits) own.emplace(line, to_early_exit);
    add_guards(*child, std::move(own), facts);
    if (leaves_early(*child)) exits.push_back(child->line);
    if (exits.size() > most_early_exits) exits.pop_front();
  }
}

// For each step up to `end`, the names whose values it changed.
std::vector<Words> names_changed(const trace::Trace& trace, std::size_t end) {
  std::vector<Words> changed(end);
  trace::State state;
  for (std::size_t i = 0; i < end; ++i) {
    state.apply(trace.steps[i]);
    for (const trace::Slot* slot : state.changed_anywhere_by(trace.steps[i]))
      changed[i].push_back(slot->name);
  }
  return changed;
}

class Slicer {
 public:
  explicit Slicer(const SourceFacts& facts) : facts_(facts) {}

  void include(std::size_t line, double weight) {
    if (weight < least_weight) return;
    add(line, weight);
    if (const auto facts = facts_.find(line); facts != facts_.end()) {
      for (const auto& [guard, share] : facts->second.guards) add(guard, weight * share);
    }
  }

  /// How much a step that changed those names has to do with the slice so far.
  double claim(const Words& names, bool is_whole_value) {
    double weight = 0;
    for (const std::string& name : names) {
      const auto found = wanted_.find(name);
      if (found == wanted_.end()) continue;
      weight = std::max(weight, found->second);
      if (is_whole_value) wanted_.erase(found);
    }
    return weight;
  }

  void leave_turn(const std::set<std::string>& right_names) {
    right_names_ = right_names;
    std::erase_if(wanted_, [&](const auto& name) { return right_names_.contains(name.first); });
    for (auto& [name, weight] : wanted_) weight *= to_earlier_turn;
  }

  LineWeights lines;

 private:
  void add(std::size_t line, double weight) {
    lines[line] = std::max(lines[line], weight);
    const auto facts = facts_.find(line);
    if (facts == facts_.end()) return;
    for (const std::string& name : facts->second.names) {
      if (!right_names_.contains(name)) wanted_[name] = std::max(wanted_[name], weight * to_value);
    }
  }

  const SourceFacts& facts_;
  std::map<std::string, double> wanted_;
  std::set<std::string> right_names_;
};

// An earlier write to a variable no longer matters once all of it has been replaced.
bool replaces_whole(const trace::Step& step) {
  return std::ranges::none_of(step.changes, [](const trace::Change& change) {
    return change.writes() && (change.op != trace::Change::Op::set || !change.path.empty());
  });
}

}  // namespace

SourceFacts facts_of(const syntax::Tree& tree) {
  const trace::Names functions = trace::functions_of(tree);
  SourceFacts facts;
  for (const Node& node : tree.nodes()) {
    if (node.is(Role::name) && node.statement())
      facts[node.statement().line].names.insert(node.str());
    if (!node.is_statement()) continue;
    LineFacts& own = facts[node.line];
    own.is_branch = own.is_branch || node.is(Role::branch);
    for (const trace::Write& write : trace::writes_of(node, functions))
      own.written[write.place.root->str()] |=
          !write.place.indexes.empty() || !write.place.root->parent().is(Role::assignment);
  }
  add_guards(tree.root(), {}, facts);
  return facts;
}

LineWeights slice_of(const trace::Trace& trace, const SourceFacts& facts,
                     const SliceRequest& request) {
  Slicer slicer(facts);
  for (const auto& [line, weight] : request.seeds) slicer.include(line, weight);
  const std::vector<Words> changed = names_changed(trace, request.end_step);
  // That of the line to which the call in hand returns, or from which it was made.
  double of_caller = 0;
  for (std::size_t i = request.end_step; i-- > 0;) {
    if (i + 1 == request.last_right_step) slicer.leave_turn(request.right_before);
    const trace::Step& step = trace.steps[i];
    double weight = slicer.claim(changed[i], replaces_whole(step));
    const bool is_before_call =
        i + 1 < trace.steps.size() && trace.steps[i + 1].sort == trace::Step::Sort::call;
    if (!step.result.empty() || is_before_call) weight = std::max(weight, of_caller);
    if (step.sort == trace::Step::Sort::call) {
      of_caller = weight;
      continue;
    }
    slicer.include(step.line, weight);
    const auto known = slicer.lines.find(step.line);
    of_caller = known != slicer.lines.end() ? known->second * to_value : 0;
  }
  return slicer.lines;
}

}  // namespace puri::departure
