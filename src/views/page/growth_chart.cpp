#include <algorithm>
#include <cmath>

#include "diagnose/growth_words.hpp"
#include "views/page/views.hpp"
#include "views/texts.hpp"

namespace puri {
namespace {

// The plot's edges, in the picture's own units.
constexpr int plot_left = 84;
constexpr int plot_right = 430;
constexpr int plot_top = 14;
constexpr int plot_bottom = 236;
constexpr const char* picture_box = "0 0 460 284";

// A logarithmic axis from one value to another.
struct Axis {
  double least;
  double most;
  int from;
  int to;

  [[nodiscard]] std::string at(std::int64_t value, int shift = 0) const {
    const double share = std::log(static_cast<double>(value) / least) / std::log(most / least);
    return std::to_string(from + shift + std::lround(share * (to - from)));
  }
};

struct Axes {
  Axis size;
  Axis time;

  [[nodiscard]] std::string points(const Curve& curve) const {
    std::string text;
    for (const auto& [items, ms] : curve) text += size.at(items) + "," + time.at(ms) + " ";
    return text;
  }
};

Axes axes_for(const Growth& growth, std::int64_t limit_ms) {
  Timing least = growth.curve.front();
  for (const auto& [items, ms] : growth.reference_curve)
    least = {std::min(least.items, items), std::min(least.ms, ms)};
  const auto longest = static_cast<double>(std::max(growth.estimated_ms, limit_ms));
  return {{0.8 * static_cast<double>(least.items), static_cast<double>(growth.largest), plot_left,
           plot_right},
          {0.5 * static_cast<double>(least.ms), 2 * longest, plot_bottom, plot_top}};
}

Html label(const std::string& x, const std::string& y, const std::string& anchor,
           const Html& words) {
  return Html::element("text", {{"x", x}, {"y", y}, {"text-anchor", anchor}}, words);
}

Html level_line(const std::string& name, const std::string& y) {
  return Html::element("path", {{"class", name},
                                {"d", "M" + std::to_string(plot_left) + " " + y + "H" +
                                          std::to_string(plot_right)}});
}

Html time_marks(const Writer& writer, const Axis& axis) {
  constexpr std::int64_t day = 86'400'000;
  constexpr double crowded = 1e9;
  Html html;
  bool is_skipped = false;
  for (const std::int64_t ms :
       std::initializer_list<std::int64_t>{1, 10, 100, 1000, 10'000, 100'000, 1'200'000, 10'800'000,
                                           2 * day, 30 * day, 730 * day, 36'500 * day}) {
    if (static_cast<double>(ms) < axis.least || static_cast<double>(ms) > axis.most) continue;
    if (!is_skipped) {
      html += level_line("rule", axis.at(ms)) + label(std::to_string(plot_left - 6), axis.at(ms, 4),
                                                      "end", writer.say(duration_words(ms)));
    }
    is_skipped = !is_skipped && axis.most / axis.least > crowded;
  }
  return html;
}

// The largest size, and each tenth or half of it that there is room for.
Html size_marks(const Writer& writer, const Axis& axis, std::int64_t largest) {
  const double range = axis.most / axis.least;
  const std::int64_t step = range > 1e4 ? 100 : range > 20 ? 10 : 2;
  Html html = label(std::to_string((plot_left + plot_right) / 2), std::to_string(plot_bottom + 42),
                    "middle", writer.say(msg::size_axis()));
  for (std::int64_t items = largest; static_cast<double>(items) >= axis.least; items /= step) {
    html += Html::element("path", {{"class", "rule"},
                                   {"d", "M" + axis.at(items) + " " + std::to_string(plot_top) +
                                             "V" + std::to_string(plot_bottom)}}) +
            label(axis.at(items, items == largest ? 28 : 0), std::to_string(plot_bottom + 18),
                  items == largest ? "end" : "middle", Html::text(grouped(items)));
  }
  return html;
}

Html curve_html(const Writer& writer, const Axes& axes, const std::string& name,
                const Curve& curve) {
  Html html = Html::element("polyline", {{"points", axes.points(curve)}});
  for (const auto& [items, ms] : curve) {
    html += Html::element(
        "circle", {{"cx", axes.size.at(items)}, {"cy", axes.time.at(ms)}, {"r", "4"}},
        Html::element("title", writer.say("N = " + grouped(items) + ": " + duration_words(ms))));
  }
  return Html::element("g", {{"class", name}}, html);
}

Html key_entry(const Writer& writer, const std::string& name, const Text& who,
               std::optional<double> exponent) {
  return Html::element("span", {{"class", name}},
                       writer.say(join({who, exponent ? order_words(*exponent) : ""}, ": ")));
}

}  // namespace

Html growth_html(const Writer& writer, const Growth& growth, std::int64_t limit_ms) {
  const Axes axes = axes_for(growth, limit_ms);
  const Curve estimate{growth.curve.back(), {growth.largest, growth.estimated_ms}};
  const Html picture = Html::element(
      "svg",
      {{"viewBox", picture_box},
       {"role", "img"},
       {"aria-label", growth_hint(growth).text.in(writer.locale)}},
      time_marks(writer, axes.time) + size_marks(writer, axes.size, growth.largest) +
          level_line("limit", axes.time.at(limit_ms)) +
          label(std::to_string(plot_left + 6), axes.time.at(limit_ms, -6), "start",
                writer.say(msg::limit_line())) +
          Html::element("polyline",
                        {{"class", "yours estimate"}, {"points", axes.points(estimate)}}) +
          curve_html(writer, axes, "reference", growth.reference_curve) +
          curve_html(writer, axes, "yours", growth.curve));
  const bool has_reference = !growth.reference_curve.empty();
  const Html key = key_entry(writer, "yours", msg::your_program(), growth.exponent) +
                   (has_reference ? key_entry(writer, "reference", msg::the_reference(),
                                              growth.reference_exponent)
                                  : Html());
  const Text caption =
      join({msg::growth_key(), has_reference ? "" : msg::reference_is_too_quick()}, " ");
  return writer.titled(
      "growth", msg::growth_heading(),
      Html::element("p", {{"class", "curves"}}, key) + picture + writer.legend(caption));
}

}  // namespace puri
