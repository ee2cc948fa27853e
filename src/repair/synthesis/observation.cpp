#include "repair/synthesis/observation.hpp"

#include <algorithm>
#include <charconv>

#include "trace/loops.hpp"
#include "trace/state.hpp"

namespace puri::synthesis {
namespace {

using edits::Editor;
using syntax::Node;
using syntax::Role;
using Number = std::optional<std::int64_t>;

// More of either make the search among expressions slower.
constexpr std::size_t most_rows_of_run = 40;
constexpr std::size_t most_variables = 11;

Number number_of(const trace::Value* value) {
  return value != nullptr && value->kind == trace::Kind::number ? only_number_in(value->text)
                                                                : std::nullopt;
}

const trace::Value* value_of(const trace::State& state, const Node& node);

// Only for names, items, lengths, and sums of those.
Number evaluate(const trace::State& state, const Node& wrapped) {
  const Node& node = wrapped.bare();
  if (const auto literal = edits::integer_of(node)) return literal;
  if (node.is(Role::name, Role::index)) return number_of(value_of(state, node));
  const std::string_view sign = node["operator"].text;
  if (node.is(Role::arithmetic) && is_one_of(sign, "+ -")) {
    const Number left = evaluate(state, node["left"]);
    const Number right = left ? evaluate(state, node["right"]) : left;
    return right ? result_of(sign == "+" ? Operation::add : Operation::subtract, *left, *right)
                 : right;
  }
  const Node& measured = callee(node).text == "len" ? node["arguments"].part(0) : receiver(node);
  const trace::Value* list =
      is_one_of(callee(node).text, "len size length") ? value_of(state, measured) : nullptr;
  if (list == nullptr || list->has_keys()) return std::nullopt;
  return list->kind == trace::Kind::string ? list->text.size() : list->length + list->more;
}

const trace::Value* value_of(const trace::State& state, const Node& node) {
  if (node.is(Role::name)) {
    for (const trace::Slot* slot : state.visible()) {
      if (slot->name == node.text) return &state.cells[slot->cell];
    }
  }
  const trace::Value* list = node.is(Role::index) ? value_of(state, node["object"]) : nullptr;
  if (list == nullptr || !list->has_items() || list->has_keys()) return nullptr;
  const Number place = evaluate(state, node["index"]);
  return place && *place >= 0 ? trace::find_part(*list, {static_cast<std::size_t>(*place)})
                              : nullptr;
}

// The nearest come first.
std::vector<const Node*> leaves_at(const Editor& editor, const Node& site) {
  std::vector<const Node*> leaves;
  for (const syntax::Variable* variable : editor.scopes.visible_at(site)) {
    if (variable->sort.may_be_number() && variable->name->text != "_")
      leaves.push_back(variable->name);
  }
  for (const Node* formula : editor.formulas) {
    if (formula->is(Role::index, Role::call) && editor.can_stand_at(*formula, site))
      leaves.push_back(formula);
  }
  std::ranges::stable_sort(leaves, {}, [&](const Node* leaf) {
    const bool is_used =
        contains(site.statement().text.substr(0, site.end - site.statement().begin), leaf->text);
    return is_used ? 0 : std::max(leaf->line, site.line) - std::min(leaf->line, site.line);
  });
  return leaves;
}

bool gives_answer(const Editor& editor, const Node& node) {
  return editor.clues.returns_answer
             ? node.parent().is(Role::result) &&
                   declared_name(node.within(Role::function)).text == "solution"
             : edits::is_outcome(editor, node) && editor.prints(node.statement());
}

class Observer {
 public:
  Observer(const Editor& editor, const Node& site)
      : editor_(editor),
        site_(site),
        statement_(site.statement()),
        leaves_(leaves_at(editor, site)) {}

  void add(const Observed& run) {
    const std::vector<trace::Step>& steps = run.trace.steps;
    const std::size_t begin = rows_.size();
    trace::State state;
    bool is_usable = run.trace.complete;
    for (std::size_t i = 0; i < steps.size() && is_usable; ++i) {
      if (!is_visit(steps, i)) {
        state.apply(steps[i]);
        continue;
      }
      Row row;
      for (const Node* leaf : leaves_) row.leaves.push_back(evaluate(state, *leaf));
      const Number before = evaluate(state, site_.parent()["left"]);
      state.apply(steps[i]);
      const Number own = own_value(run, i, state, before);
      row.own = own.value_or(0);
      rows_.push_back(std::move(row));
      is_usable = own && rows_.size() - begin <= most_rows_of_run;
    }
    if (!is_usable) rows_.resize(begin);
    if (rows_.size() > begin) groups_.push_back({begin, rows_.size(), &run});
  }

  [[nodiscard]] Observation result() const {
    Observation observation{groups_};
    for (const Row& row : rows_) observation.own.push_back(row.own);
    for (std::size_t i = 0; i < leaves_.size() && observation.leaves.size() < most_variables; ++i) {
      if (!std::ranges::all_of(rows_, [&](const Row& row) { return row.leaves[i].has_value(); }))
        continue;
      Term& leaf = observation.leaves.emplace_back(Term{{leaves_[i]->str()}});
      for (const Row& row : rows_) leaf.values.push_back(*row.leaves[i]);
    }
    constexpr std::size_t most_constants = 7;
    Words constants{"1", "2", "0"};
    for (const std::string& number : editor_.numbers) {
      if (constants.size() < most_constants && only_number_in(number) &&
          std::ranges::count(constants, number) == 0)
        constants.push_back(number);
    }
    for (const std::string& constant : constants)
      observation.leaves.push_back(
          {{constant}, Column(rows_.size(), *only_number_in(constant)), 1, true});
    return observation;
  }

 private:
  struct Row {
    std::int64_t own = 0;
    std::vector<Number> leaves;
  };

  // A body on the line of its `if` is a second step of that line.
  [[nodiscard]] bool is_visit(const std::vector<trace::Step>& steps, std::size_t i) const {
    return steps[i].sort == trace::Step::Sort::line && steps[i].line == statement_.line &&
           (i == 0 || steps[i - 1].line != statement_.line);
  }

  [[nodiscard]] Number own_value(const Observed& run, std::size_t i, const trace::State& after,
                                 Number before) const {
    const std::vector<trace::Step>& steps = run.trace.steps;
    const bool is_last = i + 1 == steps.size();
    if (!is_last && steps[i + 1].sort == trace::Step::Sort::call) return std::nullopt;
    if (edits::is_condition(site_)) {
      const Node& body = statement_["body"];
      return !is_last && steps[i + 1].depth == steps[i].depth && steps[i + 1].line >= body.line &&
             steps[i + 1].line <= trace::last_line(body);
    }
    if (gives_answer(editor_, site_)) return run.output;
    const Node& parent = site_.parent();
    const Number now =
        evaluate(after, parent.is(Role::declarator) ? declared_name(parent) : parent["left"]);
    if (parent["operator"].text != "+=") return now;
    return now && before ? result_of(Operation::subtract, *now, *before) : std::nullopt;
  }

  const Editor& editor_;
  const Node& site_;
  const Node& statement_;
  std::vector<const Node*> leaves_;
  std::vector<Row> rows_;
  std::vector<Observation::Group> groups_;
};

}  // namespace

bool is_observable(const Editor& editor, const Node& node) {
  const Node& statement = node.statement();
  const Node& parent = node.parent();
  const Node& outer =
      statement.parent().is(Role::block) ? statement.parent().parent() : statement.parent();
  const bool shares_line = outer.is_statement() && outer.line == statement.line;
  if (node.is_guessed || !node.is_named || shares_line || editor.reads_input(node)) return false;
  if (edits::is_condition(node)) return statement.is(Role::branch) && !node.within(Role::choice);
  if (!editor.is_number(node)) return false;
  return gives_answer(editor, node) || (parent.is(Role::declarator) && node.field == "value") ||
         (node.field == "right" && is_one_of(parent["operator"].text, "= +=") &&
          parent["left"].is(Role::name));
}

Observation observe(const Editor& editor, const Node& site, std::span<const Observed> runs) {
  Observer observer(editor, site);
  for (const Observed& run : runs) observer.add(run);
  return observer.result();
}

std::optional<std::int64_t> only_number_in(std::string_view text) {
  constexpr std::size_t most_digits = 15;
  text = trim(text);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole =
      error == std::errc() && end == text.data() + text.size() && text.size() <= most_digits;
  return is_whole ? std::optional(number) : std::nullopt;
}

}  // namespace puri::synthesis
