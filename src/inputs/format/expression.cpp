#include "inputs/format/expression.hpp"

#include <array>
#include <cctype>
#include <map>
#include <span>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {
namespace {

const auto& functions() {
  static const std::map<std::string_view, Op> all{{"sum", Op::sum},    {"count", Op::count},
                                                  {"len", Op::length}, {"abs", Op::absolute},
                                                  {"min", Op::least},  {"max", Op::most}};
  return all;
}

struct Operator {
  std::string_view symbol;
  Op op;
  /// `a > b` is kept as `b < a`.
  bool is_mirrored = false;
};

constexpr std::array<Operator, 10> comparisons{{{"<=", Op::at_most},
                                                {"≤", Op::at_most},
                                                {">=", Op::at_most, true},
                                                {"≥", Op::at_most, true},
                                                {"<", Op::less},
                                                {">", Op::less, true},
                                                {"==", Op::equal},
                                                {"=", Op::equal},
                                                {"!=", Op::unequal},
                                                {"≠", Op::unequal}}};
constexpr std::array<Operator, 3> additions{
    {{"+", Op::add}, {"-", Op::subtract}, {"−", Op::subtract}}};
constexpr std::array<Operator, 5> products{{{"*", Op::multiply},
                                            {"×", Op::multiply},
                                            {"·", Op::multiply},
                                            {"/", Op::divide},
                                            {"%", Op::remainder}}};

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
}

Expr joined(Op op, Expr left, Expr right) {
  Expr result{.op = op, .decimals = op < Op::less ? std::max(left.decimals, right.decimals) : 0};
  if (op < Op::less) result.spelling = std::max(left.spelling, right.spelling);
  result.parts.push_back(std::move(left));
  result.parts.push_back(std::move(right));
  return result;
}

class ExpressionParser {
 public:
  ExpressionParser(Scanner& scanner, const Surroundings& around)
      : scanner_(scanner), around_(around) {}

  Expr test() {
    const Scanner::Deeper deeper(scanner_);
    Expr left = conjunction();
    while (scanner_.takes_keyword("or") || scanner_.takes("||"))
      left = combined(Op::either, std::move(left), conjunction());
    return left;
  }

  Expr number() {
    const std::size_t start = scanner_.place();
    return numeric(start, terms());
  }

 private:
  Expr combined(Op op, Expr left, Expr right) {
    constexpr int most_operators = 200;
    if (++operators_ > most_operators) scanner_.refuse(msg::nested_too_deeply(most_operators));
    return joined(op, std::move(left), std::move(right));
  }

  Expr numeric(std::size_t start, Expr value) {
    if (value.is_word) scanner_.refuse_at(start, msg::word_is_no_number());
    return value;
  }

  const Operator* takes_any(std::span<const Operator> operators) {
    const auto found = std::ranges::find_if(
        operators, [&](const Operator& any) { return scanner_.takes(any.symbol); });
    return found == operators.end() ? nullptr : &*found;
  }

  Expr conjunction() {
    Expr left = comparison();
    while (scanner_.takes_keyword("and") || scanner_.takes("&&"))
      left = combined(Op::both, std::move(left), comparison());
    return left;
  }

  // As in a statement, `1 <= a < b` compares each neighbour with the next.
  Expr comparison() {
    const Scanner::Deeper deeper(scanner_);
    if (scanner_.takes_keyword("not")) return {.op = Op::opposite, .parts = {comparison()}};
    Expr left = terms();
    std::optional<Expr> chain;
    while (const Operator* sign = takes_any(comparisons)) {
      const std::size_t start = scanner_.place();
      Expr right = terms();
      if (left.is_word != right.is_word) scanner_.refuse_at(start, msg::word_is_no_number());
      Expr link =
          sign->is_mirrored ? combined(sign->op, right, left) : combined(sign->op, left, right);
      chain = chain ? joined(Op::both, std::move(*chain), std::move(link)) : std::move(link);
      left = std::move(right);
    }
    return chain ? std::move(*chain) : left;
  }

  Expr chain_of(std::span<const Operator> operators, Expr (ExpressionParser::*operand)()) {
    const std::size_t start = scanner_.place();
    Expr left = (this->*operand)();
    while (const Operator* sign = takes_any(operators)) {
      const std::size_t next = scanner_.place();
      Expr right = numeric(next, (this->*operand)());
      left = combined(sign->op, numeric(start, std::move(left)), std::move(right));
    }
    return left;
  }

  Expr terms() { return chain_of(additions, &ExpressionParser::factors); }
  Expr factors() { return chain_of(products, &ExpressionParser::signed_power); }

  Expr signed_power() {
    const Scanner::Deeper deeper(scanner_);
    const std::size_t start = scanner_.place();
    if (const Operator* sign = takes_any(additions))
      return combined(sign->op, {}, numeric(start, signed_power()));
    Expr base = atom();
    if (!scanner_.takes("^") && !scanner_.takes("**")) return base;
    Expr exponent = numeric(start, signed_power());
    return combined(Op::power, numeric(start, std::move(base)), std::move(exponent));
  }

  Expr atom() {
    if (scanner_.takes("(")) {
      Expr inner = test();
      scanner_.expect(")");
      return inner;
    }
    if (auto word = scanner_.quoted())
      return {.op = Op::word, .word = std::move(*word), .is_word = true};
    if (is_digit_at(scanner_.rest(), 0)) return literal();
    const std::size_t start = scanner_.place();
    const std::string_view name = scanner_.next_name();
    if (name.empty()) scanner_.refuse(msg::number_expected());
    scanner_.skip(name.size());
    if (functions().contains(name) && scanner_.takes("(")) return call(functions().at(name), start);
    return named(name, start);
  }

  Expr literal() {
    const std::string_view text = scanner_.rest();
    if (const auto moment = moment_at(text)) {
      scanner_.skip(moment->bytes);
      return {.number = static_cast<Number>(moment->number), .spelling = moment->spelling};
    }
    const auto digits_from = [&](std::size_t at) {
      return std::min(text.find_first_not_of("0123456789_", at), text.size());
    };
    const auto goes_on = [&](std::size_t at, char sign) {
      return is_digit_at(text, at + 1) && text[at] == sign;
    };
    std::size_t end = digits_from(0);
    const std::size_t point = end;
    if (goes_on(end, '.')) end = digits_from(end + 1);
    int decimals = static_cast<int>(end - std::min(end, point + 1));
    if (goes_on(end, 'e')) {
      end = digits_from(end + 1);
      decimals = 0;
    }
    constexpr int most_decimals = 9;
    if (decimals > most_decimals) scanner_.refuse(msg::too_many_decimals(most_decimals));
    scanner_.skip(end);
    return {.number = std::strtold(replace_all(text.substr(0, end), "_", "").c_str(), nullptr),
            .decimals = decimals};
  }

  Expr call(Op op, std::size_t start) {
    Expr result = op == Op::sum ? summed(start) : Expr{.op = op, .parts = {terms()}};
    const bool takes_word = op == Op::count || op == Op::length;
    if (result.parts[0].is_word ? !takes_word : op == Op::length)
      scanner_.refuse_at(start, msg::word_is_no_number());
    if (op == Op::count && around_.subject == nullptr)
      scanner_.refuse_at(start, msg::count_needs_where());
    if (op == Op::count) result.slot = around_.subject->slot;
    if (!takes_word) result.decimals = result.parts[0].decimals;
    if (op == Op::least || op == Op::most) {
      scanner_.expect(",");
      result = combined(op, std::move(result.parts[0]), number());
    }
    scanner_.expect(")");
    return result;
  }

  Expr summed(std::size_t start) {
    if (sum_) scanner_.refuse_at(start, msg::sum_needs_list());
    sum_ = Expr{.op = Op::sum, .slot = no_list};
    Expr term = terms();
    Expr sum = *std::exchange(sum_, std::nullopt);
    if (sum.slot == no_list) scanner_.refuse_at(start, msg::sum_needs_list());
    sum.parts.push_back(std::move(term));
    return sum;
  }

  Expr named(std::string_view name, std::size_t start) {
    const auto& names = around_.names;
    const auto known = std::find_if(names.rbegin(), names.rend(), [&](const KnownName& any) {
      return any.name == name && (!any.is_closed || sum_ || is_own(any.rows));
    });
    if (known == names.rend()) return index_named(name, start);
    if (known->kind == Item::Kind::group) scanner_.refuse_at(start, msg::is_a_group(name));
    Expr result{.op = Op::name,
                .slot = known->slot,
                .decimals = known->decimals,
                .is_word = known->is_word,
                .spelling = known->spelling};
    if (known->depth > 0 && scanner_.rest().starts_with('[')) {
      result.op = Op::element;
      for (std::size_t level = 0; level < known->depth; ++level) {
        scanner_.expect("[");
        result.parts.push_back(number());
        scanner_.expect("]");
      }
    } else if (sum_ && (known->depth > 0 || known->is_closed)) {
      const Slot list = known->is_closed ? known->rows.value_or(no_list) : known->slot;
      if ((sum_->slot != no_list && sum_->slot != list) || (known->depth > 0 && known->is_closed))
        scanner_.refuse_at(start, msg::sum_needs_list());
      sum_->slot = list;
      sum_->number = known->is_closed ? 1 : known->depth;
      if (known->is_closed) sum_->fields = known->fields;
    } else if (known->depth > 0 && !is_own(known->slot)) {
      scanner_.refuse_at(start, msg::is_a_list(name));
    }
    return result;
  }

  Expr index_named(std::string_view name, std::size_t start) {
    if (name == "i" && around_.indexes >= 1) return {.op = Op::row};
    if (name == "j" && around_.indexes >= 2) return {.op = Op::column};
    Words visible;
    for (const KnownName& known : around_.names) {
      if (!known.is_closed && fold(known.name) == fold(name)) visible.push_back(known.name);
    }
    scanner_.refuse_at(start, visible.empty() ? msg::unknown_name(name)
                                              : msg::name_has_other_case(name, visible.back()));
  }

  [[nodiscard]] bool is_own(std::optional<Slot> slot) const {
    return around_.subject != nullptr && slot == around_.subject->slot;
  }

  static constexpr Slot no_list = SIZE_MAX;

  Scanner& scanner_;
  const Surroundings& around_;
  int operators_ = 0;
  /// The sum whose term is being read.
  std::optional<Expr> sum_;
};

}  // namespace

Expr parse_number(Scanner& scanner, const Surroundings& around) {
  return ExpressionParser(scanner, around).number();
}

Expr parse_test(Scanner& scanner, const Surroundings& around) {
  Expr test = ExpressionParser(scanner, around).test();
  if (test.op < Op::less) scanner.refuse(msg::comparison_expected());
  return test;
}

bool is_function_name(std::string_view name) { return functions().contains(name); }

}  // namespace puri::formats
