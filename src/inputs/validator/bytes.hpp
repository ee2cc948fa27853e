#pragma once

#include "inputs/validator/survey.hpp"
#include "system/packing.hpp"

// The fields of what goes to another process, or into the cache.
namespace puri::inputs {

void each_field(Is<Rule> auto& rule, auto& visit) {
  visit(rule.policy, rule.reach, rule.other, rule.offset, rule.parity, rule.tree_shape,
        rule.scrambled, rule.cells, rule.values, rule.alphabet, rule.form, rule.length_of,
        rule.length_factor, rule.length_offset, rule.fills_reach, rule.is_count, rule.turns,
        rule.terminator, rule.is_needed);
}

void each_field(Is<Plan> auto& plan, auto& visit) {
  visit(plan.seed, plan.rules, plan.usual, plan.redraws, plan.input, plan.is_bare, plan.most_bytes,
        plan.most_failures, plan.wants_text, plan.wants_tokens);
}

void each_field(Is<SiteFacts> auto& facts, auto& visit) {
  visit(facts.site, facts.kind, facts.name, facts.pattern, facts.low, facts.high, facts.largest,
        facts.reads, facts.volume, facts.symbols);
}

void each_field(Is<Transcript> auto& run, auto& visit) {
  visit(run.end, run.text, run.bytes, run.sites, run.failures, run.recent, run.tokens,
        run.has_tests);
}

void each_field(Is<Dimension> auto& dimension, auto& visit) {
  visit(dimension.site, dimension.kind, dimension.counts_tests, dimension.top, dimension.governs);
}

void each_field(Is<Survey> auto& survey, auto& visit) {
  visit(survey.sites, survey.dimensions, survey.small, survey.largest, survey.wide, survey.many,
        survey.shapes, survey.is_full, survey.largest_bytes);
}

}  // namespace puri::inputs
