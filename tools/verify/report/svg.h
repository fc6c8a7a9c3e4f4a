// The axes and marks of the plots and charts. Lengths are in the units of the view box.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bif::report::svg {

using Attributes = std::vector<std::pair<std::string_view, std::string>>;

/// Lays the values from `low` to `high` along `length`, from `start`.
struct Scale {
  double low;
  double high;
  double start;
  double length;

  [[nodiscard]] double operator()(double value) const {
    return start + (value - low) / (high - low) * length;
  }
};

/// The attributes are escaped here, but `content` is markup already.
std::string element(std::string_view name, const Attributes& attributes,
                    std::string_view content = {});

/// Plain text, placed to the nearest whole unit.
std::string label(double x, double y, std::string_view words, const Attributes& attributes = {});

/// The mark that was defined with this id.
std::string mark(std::string_view id, double x, double y);

/// To a tenth of a unit, as positions along a horizontal axis are written.
std::string tenths(double x);

// The data of a path. Several may be joined.
std::string vertical(double x, double from, double to);
std::string horizontal(double y, double from, double to);

} // namespace bif::report::svg
