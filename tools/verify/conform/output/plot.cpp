#include "tools/verify/conform/output/plot.h"

#include "tools/verify/conform/format.h"
#include "tools/verify/conform/profile.h"
#include "tools/verify/report/svg.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace bif::conform {
namespace {

namespace svg = report::svg;
using catalogue::Scalar;

// In the units of the view box. Negative inputs lie left of the middle, and positive ones right.
constexpr double left = 40;
constexpr double right = 396;
constexpr double middle = (left + right) / 2;
constexpr double top = 18;
constexpr double bottom = 112;

struct Axis {
  explicit Axis(const Format& format)
      : first(std::round(profile_position(format.min_exponent() - format.precision + 1)) - 0.5),
        last(std::round(profile_position(format.max_exponent + 1)) + 0.5) {}

  /// `position` has the sign of the input.
  [[nodiscard]] double x(double position) const {
    const double offset = svg::Scale{first, last, 0, right - middle}(std::fabs(position));
    return middle + std::copysign(offset, position);
  }

  double first;
  double last;
};

std::string tick(double x, std::string_view label) {
  return svg::element("path", {{"d", svg::vertical(x, top, bottom + 3)}}) +
         svg::element("text", {{"x", svg::tenths(x)}, {"y", fmt::to_string(bottom + 17)}}, label);
}

std::string axis_definition(Scalar type) {
  // The power of two that is nearest to the precision.
  const auto marked_exponent =
      static_cast<int>(std::bit_floor((4U * format_of(type).precision - 1) / 3));
  const Axis axis(format_of(type));
  std::string ticks = tick(middle, "0");
  for (const int sign : {-1, 1}) {
    for (const int exponent : {-marked_exponent, 0, marked_exponent}) {
      const std::string power =
          exponent == 0 ? "1"
                        : fmt::format(R"(2<tspan dy="-4" font-size="8">{}</tspan>)", exponent);
      ticks += tick(axis.x(sign * profile_position(exponent)), (sign < 0 ? "&#8722;" : "") + power);
    }
  }
  return svg::element(
      "g",
      {{"id", fmt::format("axis-{}", name(type))}, {"class", "axis"}, {"text-anchor", "middle"}},
      ticks);
}

} // namespace

std::string plot_axes() {
  std::string axes;
  for (const Scalar type : catalogue::floating_types) {
    axes += axis_definition(type);
  }
  return fmt::format(R"(<svg width="0" height="0" aria-hidden="true"><defs>{}</defs></svg>)", axes);
}

std::string plot(const Result& result) {
  const bool is_share = !result.contract.empty();
  const double bound = is_share ? 1 : result.bound;
  const bool has_bound = bound > 0 && std::isfinite(bound);
  double highest = 0;
  for (const auto& [bucket, error] : result.profile) {
    highest = std::max<double>(highest, error);
  }
  // Errors far over the bound are cut off, so that the rest stay readable.
  const double ceiling = has_bound ? std::clamp(highest, bound, 2 * bound) : std::max(highest, 1.0);
  const auto y = [&](double error) {
    return svg::Scale{0, ceiling, bottom, top - bottom}(std::min<double>(error, ceiling));
  };

  const Axis axis(format_of(result.type));
  std::string within;
  std::string over;
  for (const auto& [bucket, error] : result.profile) {
    (error > bound * 1.002 ? over : within) +=
        svg::vertical(axis.x(bucket), bottom, std::min(y(error), bottom - 1));
  }
  const auto level = [&](double value, const char* style) {
    const std::string words = is_share      ? fmt::format("{:.0f}%", 100 * value)
                              : value < 1e5 ? fmt::format("{:.4g}", value)
                                            : fmt::format("2^{:.0f}", std::log2(value));
    return svg::element("path", {{"class", style}, {"d", svg::horizontal(y(value), left, right)}}) +
           svg::label(left - 4, y(value) + 4, words, {{"text-anchor", "end"}});
  };
  const double mark = has_bound ? bound : ceiling;
  return fmt::format(
      R"(<svg viewBox="0 0 400 134" role="img" aria-label="Error against input">)"
      R"(<use href="#axis-{}"/>{}{}<g stroke-width="{:.2f}"><path class="within" d="{}"/>)"
      R"(<path class="over" d="{}"/></g>{}{}</svg>)",
      catalogue::name(result.type), level(0, "grid"), level(mark / 2, "grid"),
      1.05 * (right - middle) / (axis.last - axis.first), within, over,
      level(mark, has_bound ? "bound" : "grid"),
      svg::label(left, 10, is_share ? "share of the allowed error" : "ULP"));
}

} // namespace bif::conform
