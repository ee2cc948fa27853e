#include "inputs/format/parse.hpp"

#include <map>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "inputs/format/row_text.hpp"
#include "inputs/format/scope.hpp"
#include "inputs/format/slips.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {
namespace {

using Kind = Item::Kind;

const auto& property_names() {
  static const std::map<std::string_view, std::vector<bool Properties::*>> all{
      {"distinct", {&Properties::distinct}},
      {"sorted", {&Properties::sorted}},
      {"increasing", {&Properties::sorted, &Properties::distinct}},
      {"descending", {&Properties::descending}},
      {"decreasing", {&Properties::descending, &Properties::distinct}},
      {"symmetric", {&Properties::symmetric}},
      {"tree", {&Properties::tree}},
      {"simple", {&Properties::simple}},
      {"connected", {&Properties::connected}},
      {"directed", {&Properties::directed}},
      {"balanced", {&Properties::balanced}},
      {"route", {&Properties::route}},
      {"alternates", {&Properties::alternates}}};
  return all;
}

bool has_two_ends(const Item& item) {
  const auto is_end = [](const Item& field) {
    return field.kind == Kind::number && field.decimals == 0 && !field.is_list();
  };
  return item.parts.size() == 1 && item.is_list() && item.parts[0].size() >= 2 &&
         is_end(item.parts[0][0]) && is_end(item.parts[0][1]);
}

bool has_two_places(const Item& item) {
  if (item.parts.size() != 1 || !item.is_list() || item.parts[0].size() < 2) return false;
  const Item& from = item.parts[0][0];
  const Item& to = item.parts[0][1];
  return from.kind == to.kind && from.kind != Kind::group && !from.is_list() && !to.is_list();
}

bool takes_rest_of_line(const Item& item) {
  return item.has_rows() || item.takes_line || has_spaced_text(item) ||
         (item.is_list() && item.counts.back().most);
}

void start_line(Item& item) {
  item.starts_line = true;
  for (Part& part : item.parts) start_line(part.front());
}

// Each side of an `and` is a condition of its own, which shows more of how to meet it.
void add_condition(Item& item, Expr test, const std::string& text) {
  if (test.op == Expr::Op::both) {
    for (Expr& side : test.parts) add_condition(item, std::move(side), text);
    return;
  }
  const bool is_of_whole = test.has([&](const Expr& part) {
    return (part.op == Expr::Op::sum || part.op == Expr::Op::count) && part.slot == item.slot;
  });
  (is_of_whole ? item.whole : item.each).push_back({std::move(test), text});
}

class FormatParser {
 public:
  explicit FormatParser(std::string_view text) : scanner_(text) {}

  Part whole() {
    Part items = part();
    if (!scanner_.rest().empty()) refuse_leftover();
    start_line(items.front());
    return items;
  }

  [[nodiscard]] std::size_t slot_count() const { return slots_; }

 private:
  [[noreturn]] void refuse_leftover() {
    if (const Text advice = advice_on_leftover(scanner_.next_name()); !advice.empty())
      scanner_.refuse(advice);
    Words known{"where"};
    for (const auto& [name, flags] : property_names()) known.emplace_back(name);
    const Words near = nearest(scanner_.next_name(), known);
    scanner_.refuse(scanner_.next_name().size() < 3 || near.empty()
                        ? msg::separator_expected()
                        : msg::property_is_near(near[0]));
  }

  bool takes_line_ends() {
    bool any = false;
    while (scanner_.takes(";") || scanner_.takes("\n")) any = true;
    return any;
  }

  Part part() {
    Part items;
    takes_line_ends();
    for (bool is_new_line = false;;) {
      items.push_back(item());
      if (is_new_line) start_line(items.back());
      const Item& last = items.back();
      const bool has_comma = scanner_.takes(",");
      const bool ends_line = takes_line_ends();
      const std::string_view next = scanner_.rest().substr(0, 1);
      if (contains(")|", next)) return items;
      if (!has_comma && !ends_line && (last.kind != Kind::choice || !last.name.empty()))
        return items;
      is_new_line = ends_line || takes_rest_of_line(last);
    }
  }

  Item item() {
    Item item{.slot = slots_++, .at = scanner_.place()};
    if (const Text advice = advice_on_item(scanner_.rest(), names_); !advice.empty())
      scanner_.refuse(advice);
    if (auto word = scanner_.quoted()) {
      item.kind = Kind::choice;
      item.words = {std::string(trim(*word))};
      return item;
    }
    item.name = scanner_.next_name();
    if (item.name.empty() && !scanner_.rest().starts_with('('))
      scanner_.refuse(msg::name_expected());
    const auto is_taken = [&](const KnownName& known) {
      return !known.is_closed && known.name == item.name;
    };
    if (std::ranges::any_of(names_, is_taken)) scanner_.refuse(msg::name_is_taken(item.name));
    scanner_.skip(item.name.size());
    while (item.counts.size() < 2 && scanner_.takes("[")) item.counts.push_back(count());

    const std::size_t outer =
        std::exchange(indexes_, item.is_list() ? item.counts.size() : indexes_);
    content(item);
    if (!item.name.empty()) {
      const bool is_word =
          item.kind == Kind::pattern || (item.kind == Kind::choice && !has_numbers(item));
      names_.push_back({item.name, item.slot, item.kind, is_word, item.decimals, item.counts.size(),
                        item.spelling});
      if (item.kind != Kind::group) described_[item.slot] = item;
    }
    while (property(item) || condition(item) || row_text(item)) {
    }
    indexes_ = outer;
    return item;
  }

  Expr number() {
    Expr value = parse_number(scanner_, {names_, nullptr, indexes_});
    const std::string_view rest = scanner_.rest();
    if (rest.size() > 1 && rest[0] == ',' && rest[1] >= '0' && rest[1] <= '9')
      scanner_.refuse(msg::comma_in_number());
    return value;
  }

  bool takes_dots() { return scanner_.takes("..") || scanner_.takes("~") || scanner_.takes("…"); }

  Count count() {
    const std::size_t start = scanner_.place();
    Count count{number()};
    if (takes_dots()) count.most = number();
    if (count.least.decimals > 0 || count.most.value_or(Expr()).decimals > 0)
      scanner_.refuse_at(start, msg::length_is_real());
    scanner_.expect("]");
    return count;
  }

  // A bound may start with a bracket too.
  bool opens_group(const Item& item) {
    if (!scanner_.rest().starts_with('(')) return false;
    Scanner ahead = scanner_;
    ahead.skip(1);
    const std::string_view name = ahead.next_name();
    const std::string_view inside = ahead.rest().substr(0, ahead.rest().find(')'));
    const bool is_new = !name.empty() && !is_function_name(name) && name != "i" && name != "j" &&
                        std::ranges::none_of(names_, [&](const KnownName& known) {
                          return known.name == name && !known.is_closed;
                        });
    return item.name.empty() || is_new || contains(inside, "..") ||
           inside.find_first_of("~\"'\n") != std::string_view::npos;
  }

  bool row_text(Item& item) {
    if (!scanner_.takes_keyword("as")) return false;
    parse_row_texts(item, scanner_);
    return true;
  }

  [[nodiscard]] const KnownName* latest(std::string_view name) const {
    const auto known = std::ranges::find(names_.rbegin(), names_.rend(), name, &KnownName::name);
    return known == names_.rend() ? nullptr : &*known;
  }

  void source(Item& item) {
    const std::string_view name = scanner_.next_name();
    const KnownName* known = latest(name);
    if (known == nullptr)
      scanner_.refuse(name.empty() ? msg::name_expected() : msg::unknown_name(name));
    if (known->kind == Kind::group) scanner_.refuse(msg::is_a_group(name));
    if (known->depth != (known->is_closed ? 0 : 1)) scanner_.refuse(msg::from_needs_list(name));
    scanner_.skip(name.size());
    const Item& model = described_.at(known->slot);
    item.source = {known->rows.value_or(known->slot)};
    if (known->is_closed)
      item.source->field = std::ranges::find(known->fields, known->slot) - known->fields.begin();
    item.kind = model.kind;
    item.decimals = model.decimals;
    item.spelling = model.spelling;
    item.takes_line = model.takes_line;
    item.words = model.words;
  }

  void content(Item& item) {
    // An edge's end may well be named `from`, and be the bound of the other.
    if (latest("from") == nullptr && scanner_.takes_keyword("from")) {
      source(item);
    } else if (scanner_.rest().starts_with('/')) {
      parse_pattern_of(item, scanner_, {names_, nullptr, indexes_});
    } else if (scanner_.takes("{")) {
      choices(item);
    } else if (opens_group(item)) {
      group(item);
    } else {
      bounds(item);
    }
  }

  void bounds(Item& item) {
    const std::size_t start = scanner_.place();
    if (contains(",;\n)", scanner_.rest().substr(0, 1)))
      scanner_.refuse(msg::bounds_expected(item.name));
    item.low = number();
    if (!takes_dots()) scanner_.refuse(msg::bounds_expected(item.name));
    item.high = number();
    item.decimals = std::max(item.low.decimals, item.high.decimals);
    item.spelling = std::max(item.low.spelling, item.high.spelling);
    const auto is_spelt_otherwise = [&](const Expr& bound) {
      return bound.decimals > 0 ||
             (bound.spelling != Spelling::plain && bound.spelling != item.spelling);
    };
    if (item.spelling != Spelling::plain &&
        (is_spelt_otherwise(item.low) || is_spelt_otherwise(item.high)))
      scanner_.refuse_at(start, msg::spellings_differ());
    Scope nothing_known(slots_);
    const auto fixed_end = [&](const Expr& bound) -> std::optional<std::int64_t> {
      const auto value = nothing_known.number(bound);
      if (!value) return std::nullopt;
      const auto units = units_of(*value, item.decimals);
      if (!units) scanner_.refuse_at(start, msg::bound_too_large());
      return units;
    };
    item.fixed_low = fixed_end(item.low);
    item.fixed_high = fixed_end(item.high);
    const auto range = nothing_known.bounds(item);
    if (range && range->low > range->high) scanner_.refuse_at(start, msg::bounds_are_empty());
  }

  void choices(Item& item) {
    item.kind = Kind::choice;
    do {
      const std::string_view rest = scanner_.rest();
      std::optional<std::string> word = scanner_.quoted();
      if (!word) {
        word = trim(rest.substr(0, rest.find_first_of("|,}\n")));
        scanner_.skip(word->size());
      }
      if (word->empty()) scanner_.refuse(msg::word_expected());
      item.words.push_back(std::move(*word));
    } while (scanner_.takes("|") || scanner_.takes(","));
    scanner_.expect("}");
  }

  void group(Item& item) {
    const Scanner::Deeper deeper(scanner_);
    if (item.counts.size() > 1) scanner_.refuse_at(item.at, msg::group_has_two_counts());
    item.kind = Kind::group;
    scanner_.expect("(");
    const std::size_t outer = names_.size();
    do {
      names_.resize(outer);
      item.parts.push_back(part());
    } while (scanner_.takes("|"));
    if (scanner_.rest().empty()) scanner_.refuse(msg::symbol_expected(")"));
    if (!scanner_.takes(")")) refuse_leftover();
    if (item.is_list()) start_line(item);
    require_keys(item);

    if (item.parts.size() > 1) {
      names_.resize(outer);
      require_first_words(item);
    } else if (item.is_list()) {
      close_fields(item, outer);
    }
  }

  void require_keys(const Item& rows) {
    for (const Part& part : rows.parts) {
      for (const Item& field : part) {
        const bool has_key = !field.key || std::ranges::count(part, *field.key, &Item::slot) > 0;
        if (field.properties.alternates && (!has_key || !rows.is_list() || rows.parts.size() > 1))
          scanner_.refuse_at(field.at, msg::needs_turns());
      }
    }
  }

  void require_first_words(const Item& item) {
    std::set<std::string> seen;
    for (const Part& part : item.parts) {
      const Item& first = part.front();
      const auto is_new = [&](const std::string& word) { return seen.insert(word).second; };
      if (first.kind != Kind::choice || first.is_list() ||
          !std::ranges::all_of(first.words, is_new))
        scanner_.refuse_at(first.at, msg::first_word_needed());
    }
  }

  void close_fields(const Item& rows, std::size_t first) {
    std::vector<Slot> fields;
    for (const Item& field : rows.parts[0]) fields.push_back(field.slot);
    const auto is_deeper = [&](const KnownName& known) {
      return std::ranges::count(fields, known.slot) == 0;
    };
    const auto start = names_.begin() + static_cast<std::ptrdiff_t>(first);
    names_.erase(std::remove_if(start, names_.end(), is_deeper), names_.end());
    for (std::size_t i = first; i < names_.size(); ++i) {
      names_[i].rows = rows.slot;
      names_[i].fields = fields;
      names_[i].is_closed = true;
    }
  }

  bool property(Item& item) {
    const std::string_view name = scanner_.next_name();
    if (!property_names().contains(name)) return false;
    for (const auto flag : property_names().at(name)) item.properties.*flag = true;
    const Properties& has = item.properties;
    if ((has.is_graph() || has.directed) && !has_two_ends(item))
      scanner_.refuse(msg::needs_edges(name));
    if (has.symmetric && item.counts.size() != 2) scanner_.refuse(msg::needs_grid(name));
    if ((has.sorted || has.descending) && item.counts.size() == 2)
      scanner_.refuse(msg::needs_list(name));
    if (has.balanced && (item.kind != Kind::pattern || item.source))
      scanner_.refuse(msg::needs_pattern(name));
    if (has.route && !has_two_places(item)) scanner_.refuse(msg::needs_places());
    if (has.alternates &&
        (item.kind != Kind::choice || item.is_list() || item.source || indexes_ == 0))
      scanner_.refuse(msg::needs_turns());
    if (name != "balanced" && !item.is_list() && indexes_ == 0)
      scanner_.refuse(msg::needs_list(name));
    scanner_.skip(name.size());
    if (name == "route" && scanner_.takes_keyword("from")) item.start = start_of_route();
    if (name == "alternates" && scanner_.takes_keyword("by")) item.key = key(item);
    return true;
  }

  std::string start_of_route() {
    if (auto word = scanner_.quoted()) return std::move(*word);
    const std::string_view rest = scanner_.rest();
    const std::string_view word = rest.substr(0, rest.find_first_of(" ,;)#\n"));
    if (word.empty()) scanner_.refuse(msg::word_expected());
    scanner_.skip(word.size());
    return std::string(word);
  }

  Slot key(const Item& item) {
    const KnownName* known = latest(scanner_.next_name());
    if (known == nullptr || known->slot == item.slot) scanner_.refuse(msg::needs_turns());
    scanner_.skip(known->name.size());
    return known->slot;
  }

  bool condition(Item& item) {
    // It may stand on a line of its own.
    Scanner ahead = scanner_;
    ahead.takes("\n");
    if (!ahead.takes_keyword("where")) return false;
    scanner_ = ahead;
    const std::size_t start = scanner_.place();
    Expr test = parse_test(scanner_, {names_, &item, indexes_});
    add_condition(item, std::move(test), printable(trim(scanner_.since(start))));
    return true;
  }

  Scanner scanner_;
  std::vector<KnownName> names_;
  /// The named items that are no groups, for those that are taken from them.
  std::map<Slot, Item> described_;
  std::size_t slots_ = 0;
  std::size_t indexes_ = 0;
};

void mark_uses(Format& format) {
  std::vector<Item::Use> uses(format.slot_count);
  const auto mark = [&](const Expr& expr, Item::Use use) {
    (void)expr.has([&](const Expr& part) {
      if (part.op == Expr::Op::name) uses[part.slot] = std::max(uses[part.slot], use);
      return false;
    });
  };
  each_item(format.items, [&](const Item& item) {
    mark(item.high, Item::Use::bound);
    for (const Count& count : item.counts) mark(count.most.value_or(count.least), Item::Use::count);
    for (const PatternPiece& piece : item.pattern)
      mark(piece.length.value_or(Expr()), Item::Use::count);
  });
  each_item(format.items, [&](Item& item) {
    if (item.kind == Kind::number && !item.is_list()) item.use = uses[item.slot];
  });
}

}  // namespace

Format parse_format(std::string text) {
  if (text.size() > largest_format)
    throw fault_at("", 0, msg::format_too_long(largest_format >> 10));
  Format format{with_line_feeds(std::move(text))};
  FormatParser parser(format.text);
  format.items = parser.whole();
  format.slot_count = parser.slot_count();
  mark_uses(format);
  return format;
}

}  // namespace puri::formats
