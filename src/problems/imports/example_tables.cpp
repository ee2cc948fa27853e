#include <set>

#include "base/json.hpp"
#include "base/unicode.hpp"
#include "problems/imports/examples.hpp"
#include "problems/imports/imports.hpp"
#include "program/signature.hpp"

namespace puri {
namespace {

// A table is written for people, and a cell is not always JSON.
std::optional<Json> value_in(std::string cell) {
  for (const auto& [typed, plain] : {std::pair{"\u00A0", " "}, {"“", "\""}, {"”", "\""}})
    cell = replace_all(cell, typed, plain);
  if (auto value = parse_json(cell)) return value;
  if (cell == "True" || cell == "False") return cell == "True";
  if (contains(cell, ",") && cell.find_first_not_of("-0123456789,") == std::string::npos)
    return parse_json(replace_all(cell, ",", ""));
  if (cell.find_first_of("[\"'") != std::string::npos)
    return parse_json(replace_all(cell, "'", "\""));
  return cell;
}

// As in "캐시크기(cacheSize)".
std::string name_in(const std::string& heading) {
  const std::size_t open = heading.find('(');
  return open != std::string::npos && heading.ends_with(')')
             ? heading.substr(open + 1, heading.size() - open - 2)
             : heading;
}

// The columns of the arguments, and last that of the result.
std::vector<std::size_t> columns_of(const Words& header, const std::optional<Words>& parameters) {
  static const std::set<std::string> remarks{"no", "no.", "예제", "번호", "설명", "비고", ""};
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < header.size(); ++i) {
    const bool is_parameter = parameters && std::ranges::count(*parameters, header[i]) > 0;
    if (is_parameter || !remarks.contains(fold(header[i]))) columns.push_back(i);
  }
  // After a result, it is how long an example runs. Otherwise it is the result.
  if (columns.size() > 2 && header[columns.back()] == "실행시간" &&
      is_one_of(fold(header[columns.end()[-2]]), "result return answer"))
    columns.pop_back();
  if (columns.size() < 2 || (parameters && parameters->size() + 1 != columns.size()))
    columns.clear();
  // The table need not have the order in which the function takes them.
  Words names;
  for (std::size_t i = 0; i + 1 < columns.size(); ++i) names.push_back(header[columns[i]]);
  if (const auto places = parameters ? places_among(*parameters, names) : std::nullopt) {
    const std::vector<std::size_t> as_in_table = columns;
    for (std::size_t i = 0; i < places->size(); ++i) columns[(*places)[i]] = as_in_table[i];
  }
  return columns;
}

// A table with a row for each name holds one example.
std::vector<Words> upright(const std::vector<Words>& rows) {
  const bool has_pairs =
      std::ranges::all_of(rows, [](const Words& row) { return row.size() == 2; });
  if (!has_pairs || !is_one_of(fold(rows[0][0]), "매개변수 파라미터 parameter")) return rows;
  std::vector<Words> turned(2);
  for (const Words& row : std::span(rows).subspan(1)) {
    turned[0].push_back(row[0]);
    turned[1].push_back(row[1]);
  }
  return turned;
}

// If one cell of a column is a bare word, its bare numbers are words too.
void quote_like_neighbours(std::vector<Json>& calls, const std::vector<Words>& cells) {
  for (std::size_t column = 0; !calls.empty() && column < calls[0].size(); ++column) {
    const auto is_text = [&](const Json& call) { return call[column].is_string(); };
    if (std::ranges::none_of(calls, is_text)) continue;
    for (std::size_t row = 0; row < calls.size(); ++row) {
      if (calls[row][column].is_number()) calls[row][column] = cells[row][column];
    }
  }
}

Examples examples_in_table(const std::vector<Words>& rows, const std::optional<Words>& parameters) {
  Words header;
  std::ranges::transform(rows.front(), std::back_inserter(header), name_in);
  const std::vector<std::size_t> columns = columns_of(header, parameters);
  std::vector<Json> calls;
  std::vector<Words> cells;
  for (const Words& row : std::span(rows).subspan(1)) {
    if (row.size() != header.size() || columns.empty() || calls.size() == most_samples) continue;
    Json values = Json::array();
    Words own;
    for (const std::size_t column : columns) {
      if (const auto value = value_in(own.emplace_back(row[column]))) values.push_back(*value);
    }
    if (values.size() != columns.size()) continue;
    calls.push_back(std::move(values));
    cells.push_back(std::move(own));
  }
  quote_like_neighbours(calls, cells);
  Examples examples{.parameters = Words()};
  for (Json& values : calls) {
    const std::string result = dump(values.back());
    values.erase(values.size() - 1);
    examples.samples.push_back({dump(values) + "\n", result + "\n"});
  }
  for (std::size_t i = 0; i + 1 < columns.size(); ++i)
    examples.parameters->push_back(printable(header[columns[i]]));
  return examples;
}

bool heads_examples(const std::string& line) {
  return (contains(line, "입출력") || contains(line, "예제") || contains(fold(line), "example")) &&
         !contains(line, "설명");
}

}  // namespace

std::vector<HtmlTable> tables_in(std::string_view text) {
  std::vector<HtmlTable> tables;
  std::string heading;
  bool is_open = false;
  for (const std::string& typed : split(text, '\n')) {
    std::string_view line = trim(typed);
    const char sign = contains(line, "\t") ? '\t' : '|';
    if (line.starts_with('|')) line.remove_prefix(1);
    Words cells = split(line, sign);
    if (line.empty() || line.find_first_not_of("|-: ") == std::string_view::npos) continue;
    if (cells.size() < 2) {
      heading = line;
      is_open = false;
      continue;
    }
    if (!std::exchange(is_open, true)) tables.push_back({heading});
    for (std::string& cell : cells) cell = replace_all(trim(cell), "`", "");
    tables.back().rows.push_back(std::move(cells));
  }
  return tables;
}

Examples examples_in_tables(const std::vector<HtmlTable>& tables,
                            const std::optional<Words>& parameters) {
  Examples all;
  for (const HtmlTable& table : tables) {
    if (table.rows.empty()) continue;
    const std::vector<Words> rows = upright(table.rows);
    // Those that follow the first have no heading of their own.
    const bool goes_on = !all.samples.empty() && rows != table.rows;
    if (all.samples.empty() ? !heads_examples(table.heading) : !goes_on) continue;
    Examples own = examples_in_table(rows, parameters);
    if (own.samples.empty() || all.samples.size() == most_samples ||
        (goes_on && own.parameters != all.parameters))
      continue;
    all.parameters = std::move(own.parameters);
    std::ranges::move(own.samples, std::back_inserter(all.samples));
  }
  return all;
}

}  // namespace puri
