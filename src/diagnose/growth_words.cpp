#include "diagnose/growth_words.hpp"

#include <array>
#include <cmath>

#include "diagnose/texts.hpp"

namespace puri {
namespace {

// An exponential time looks like a high power over any few sizes, and then outruns it.
constexpr double explosive_exponent = 4.7;

std::int64_t with_two_digits(double number) {
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(number)) - 1));
  return std::llround(std::round(number / unit) * unit);
}

}  // namespace

Text order_words(double exponent) {
  struct Order {
    double least;
    double most;
    Text name;
  };
  // Between these, a mix of two terms looks the same as a power such as N√N, so none is named.
  const std::array<Order, 5> orders{{{0.35, 0.65, "√N"},
                                     {0.8, 1.22, msg::about_linear()},
                                     {1.7, 2.35, "N²"},
                                     {2.7, 3.4, "N³"},
                                     {3.65, explosive_exponent, "N⁴"}}};
  for (const auto& [least, most, name] : orders) {
    if (exponent >= least && exponent < most) return name;
  }
  return {};
}

Text duration_words(std::int64_t ms) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  constexpr double year = 365 * day;
  const double seconds = static_cast<double>(ms) / 1000;
  if (ms < 1000) return Text(ms) + " ms";
  if (seconds < 10 && (ms + 50) / 100 % 10 != 0)
    return msg::seconds(Text((ms + 50) / 1000) + "." + Text((ms + 50) / 100 % 10));
  if (seconds < 2 * minute) return msg::seconds(with_two_digits(seconds));
  if (seconds < 2 * hour) return msg::minutes(with_two_digits(seconds / minute));
  if (seconds < 2 * day) return msg::hours(with_two_digits(seconds / hour));
  if (seconds < 2 * year) return msg::days(with_two_digits(seconds / day));
  return msg::years(grouped(with_two_digits(seconds / year)));
}

Finding growth_hint(const Growth& growth) {
  const bool is_explosive = growth.exponent >= explosive_exponent;
  const Text own = order_words(growth.exponent);
  const Text duration = duration_words(growth.estimated_ms);
  const Text size = grouped(growth.largest);
  Text text = own.empty() ? msg::grows_by_no_power() : msg::grows_as(own);
  if (is_explosive) text = msg::grows_explosively();
  if (const Text order = order_words(growth.reference_exponent.value_or(0)); !order.empty())
    text += " " + (order == own ? msg::reference_grows_alike() : msg::reference_grows_as(order));
  text += " " + (is_explosive ? msg::would_take_at_least(duration) : msg::would_take(duration));
  text += " " + (growth.is_full ? msg::n_is_at_most(size) : msg::n_was_at_most(size));
  return Finding::hint(ids::growth, text);
}

}  // namespace puri
