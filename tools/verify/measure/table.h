// The measurements' reports, which are sheets of tables.
#pragma once

#include "tools/verify/report/table.h"

#include <cmath>
#include <span>

namespace bif::measure {

using Report = report::Sheet;
using report::Cell;
using report::Sides;
using report::Table;
using report::text;

inline constexpr report::Envelope cost_format = {"bif-cost", 2};
inline constexpr report::Envelope bench_format = {"bif-bench", 1};
inline constexpr report::Envelope programs_format = {"bif-programs", 2};

inline double geometric_mean(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) {
    sum += std::log(value);
  }
  return std::exp(sum / static_cast<double>(values.size()));
}

} // namespace bif::measure
