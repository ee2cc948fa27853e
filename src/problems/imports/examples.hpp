#pragma once

#include "problems/imports/html_text.hpp"
#include "problems/pack/own_problems.hpp"

// The examples that a statement shows, as samples.
namespace puri {

struct Examples {
  std::vector<doc::Sample> samples;
  /// Set if they are calls of a function.
  std::optional<Words> parameters;
};

/// `parameters` are the reference's, if it is a function. They tell which columns are arguments.
Examples examples_in(const HtmlText& statement, const std::optional<Words>& parameters);

// example_tables.cpp
/// Those of a text that was pasted or typed, whose cells stand between tabs or bars.
std::vector<HtmlTable> tables_in(std::string_view text);
/// With a column for each parameter, or with a row for each and a table for each example.
Examples examples_in_tables(const std::vector<HtmlTable>& tables,
                            const std::optional<Words>& parameters);

}  // namespace puri
