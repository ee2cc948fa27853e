#include "inputs/validator/structure.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include "base/strings.hpp"
#include "inputs/validator/moves.hpp"

namespace puri::inputs {
namespace {

// Each candidate goes through the grammar, which takes too long for more.
constexpr std::size_t largest_read_back = 12 << 20;
constexpr std::size_t most_lists_of_one_count = 4;

// A site may be read once for each item, or once for each cell of a grid that has it as one side.
enum class Side { rows, columns, both };

// One read of a count, and the scalars up to its next.
struct Counted {
  std::size_t at;
  std::size_t end;
  /// The fields that are read more as it grows.
  std::vector<std::size_t> fields;
};

std::span<const std::size_t> reads_within(const std::vector<std::size_t>& field,
                                          const Counted& counted) {
  return {std::ranges::lower_bound(field, counted.at),
          std::ranges::lower_bound(field, counted.end)};
}

List empty_list(const Structure& structure, const Counted& counted) {
  const Scalar& count = structure.scalars[counted.at];
  return {.count = counted.at,
          .length = static_cast<std::size_t>(count.number),
          .least = static_cast<std::size_t>(std::max<std::int64_t>(count.bounds.low, 1))};
}

// Items that differ in length, such as tests, each start with a read of the first field.
List list_of_tests(const Structure& structure, const Counted& counted) {
  List list = empty_list(structure, counted);
  list.is_of_tests = true;
  const auto starts = reads_within(structure.fields[counted.fields.front()], counted);
  for (const std::size_t field : counted.fields) {
    for (const std::size_t scalar : reads_within(structure.fields[field], counted)) {
      const auto started =
          static_cast<std::size_t>(std::ranges::upper_bound(starts, scalar) - starts.begin());
      if (started > 0) list.parts.push_back({started - 1, {scalar, scalar + 1}});
    }
  }
  return list;
}

void add_field(const Structure& structure, std::span<const std::size_t> reads, Side side,
               List& list) {
  if (reads.empty()) return;
  const Scalar& first = structure.scalars[reads.front()];
  const bool is_row = first.kind == Scalar::Kind::word && first.text.size() == list.length;
  const bool divides = reads.size() % list.length == 0;
  if (is_row && (side != Side::rows || reads.size() == 1))
    list.words.insert(list.words.end(), reads.begin(), reads.end());
  if (is_row && (side == Side::columns || !divides)) return;
  std::vector<Run> sequence;
  for (const std::size_t scalar : reads) sequence.push_back({scalar, scalar + 1});
  if (reads.size() + 1 == list.length || (divides && side != Side::columns))
    list.add_parts(sequence);
  for (std::size_t i = 0; divides && side != Side::rows && i < reads.size(); ++i)
    list.parts.push_back({i % list.length, sequence[i]});
}

List plain_list(const Structure& structure, const Counted& counted, Side side) {
  List list = empty_list(structure, counted);
  for (const std::size_t field : counted.fields)
    add_field(structure, reads_within(structure.fields[field], counted), side, list);
  // A number names an item if its bounds allow just as many values.
  for (std::size_t i = counted.at + 1; i < counted.end; ++i) {
    const Scalar& scalar = structure.scalars[i];
    const std::int64_t low = scalar.bounds.low;
    if (scalar.kind != Scalar::Kind::number || low < 0 || low > 1 ||
        scalar.bounds.size() != list.length)
      continue;
    list.ids.push_back(i);
    list.first_id = low;
  }
  return list;
}

void add_lists(const Counted& counted, Structure& structure) {
  const auto length = static_cast<std::size_t>(structure.scalars[counted.at].number);
  bool is_nested = false;
  bool is_grid = false;
  for (const std::size_t field : counted.fields) {
    const auto reads = reads_within(structure.fields[field], counted);
    if (reads.empty()) continue;
    const Scalar& first = structure.scalars[reads.front()];
    const bool has_cells = reads.size() > length && reads.size() % length == 0;
    is_nested = is_nested || first.is_count;
    is_grid = is_grid || (first.kind == Scalar::Kind::number ? has_cells : reads.size() > 1);
  }
  if (is_nested) return structure.lists.push_back(list_of_tests(structure, counted));
  structure.lists.push_back(plain_list(structure, counted, Side::rows));
  if (!is_grid) return;
  for (const Side side : {Side::columns, Side::both})
    structure.lists.push_back(plain_list(structure, counted, side));
}

void add_dimension(const Dimension& dimension, const std::vector<SiteFacts>& sites,
                   Structure& structure) {
  const auto field_of = [&](Site site) -> std::size_t {
    return std::ranges::find(sites, site, &SiteFacts::site) - sites.begin();
  };
  std::vector<std::size_t> governed(dimension.governs.size());
  std::ranges::transform(dimension.governs, governed.begin(), field_of);
  std::erase(governed, sites.size());
  std::ranges::sort(governed);
  if (dimension.kind != Dimension::Kind::count || field_of(dimension.site) == sites.size() ||
      governed.empty())
    return;
  const std::vector<std::size_t>& counts = structure.fields[field_of(dimension.site)];
  for (std::size_t i = 0; i < std::min(counts.size(), most_lists_of_one_count); ++i) {
    const std::size_t end = i + 1 < counts.size() ? counts[i + 1] : structure.scalars.size();
    if (structure.scalars[counts[i]].number > 0) add_lists({counts[i], end, governed}, structure);
  }
}

// What stands between a scalar and the next.
std::string_view gap_after(const Structure& structure, std::size_t scalar) {
  if (scalar + 1 == structure.scalars.size()) return "\n";
  const std::string_view text = structure.scalars[scalar].text;
  const char* end = text.data() + text.size();
  return {end, std::max(end, structure.scalars[scalar + 1].text.data())};
}

bool ends_line(const Structure& structure, std::size_t scalar) {
  return contains(gap_after(structure, scalar), "\n");
}

void add_widths(Structure& structure) {
  for (std::size_t i = 0; i < structure.fields.size(); ++i) {
    const std::vector<std::size_t>& field = structure.fields[i];
    std::size_t width = 1;
    while (width < field.size() && !ends_line(structure, field[width - 1]) &&
           field[width] == field[width - 1] + 1)
      ++width;
    if (width > 1 && width < field.size()) structure.widths[i] = width;
  }
}

// Between two scalars that a draft has side by side.
std::string_view gap_between(const Structure& structure, std::size_t before, std::size_t after) {
  if (after <= before) {  // a part is repeated, which is whole lines or else within one
    const bool is_whole =
        ends_line(structure, before) && (after == 0 || ends_line(structure, after - 1));
    return is_whole ? "\n" : " ";
  }
  for (std::size_t scalar = before; scalar < after; ++scalar) {
    if (ends_line(structure, scalar)) return gap_after(structure, scalar);
  }
  return gap_after(structure, before);
}

std::string spaced_as_it_was(const Draft& draft) {
  const std::vector<std::size_t> order = draft.in_order();
  std::string text;
  for (std::size_t i = 0; i < order.size(); ++i) {
    text += draft.text_of(order[i]);
    text += i + 1 < order.size() ? gap_between(draft.structure, order[i], order[i + 1]) : "\n";
  }
  return text;
}

}  // namespace

std::optional<Structure> structure_by_reads(const Grammar& grammar, const Survey& survey,
                                            const std::string& input, Writer writer) {
  if (input.size() > largest_read_back) return std::nullopt;
  const Transcript run = grammar({.input = input, .wants_tokens = true});
  if (!run.is_valid()) return std::nullopt;
  const auto text = std::make_shared<const std::string>(input);
  Structure structure;
  structure.fields.resize(run.sites.size());
  for (const Token& token : run.tokens) {
    // The validator is a pack's code, and can send anything.
    if (token.site >= run.sites.size() || token.start > input.size() || token.low > token.high)
      return std::nullopt;
    const SiteFacts& site = run.sites[token.site];
    structure.fields[token.site].push_back(structure.scalars.size());
    structure.scalars.push_back(
        {.kind = site.kind == SiteKind::number ? Scalar::Kind::number : Scalar::Kind::word,
         .is_count = rule_in(survey.largest, site.site).is_count,
         .text = std::string_view(*text).substr(token.start, token.size),
         .number = token.value,
         .bounds = {token.low, token.high}});
  }
  add_widths(structure);
  for (const Dimension& dimension : survey.dimensions)
    add_dimension(dimension, run.sites, structure);

  structure.write = [grammar, text, writer](const Draft& draft) -> std::optional<std::string> {
    if (writer == Writer::old_spacing) return spaced_as_it_was(draft);
    // The grammar spaces the values, and brings them within their bounds.
    std::string bare;
    for (const std::size_t scalar : draft.in_order()) bare += draft.text_of(scalar) + "\n";
    Transcript written = grammar({.input = std::move(bare), .is_bare = true, .wants_text = true});
    return written.is_valid() ? std::optional(std::move(written.text)) : std::nullopt;
  };
  return structure;
}

}  // namespace puri::inputs
