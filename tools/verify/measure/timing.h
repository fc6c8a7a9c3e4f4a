// Samples of a time, and what is reported of them.
#pragma once

#include <functional>
#include <span>
#include <vector>

namespace bif::measure {

struct Timing {
  double median = 0;
  double spread = 0; ///< The range of the middle half of the samples, over the median.
};

Timing summarise(std::vector<double> samples);

double seconds_of(const std::function<void()>& action);
double median_seconds(unsigned count, const std::function<void()>& action);

/// Throws unless this many samples can be taken.
void check_sample_count(unsigned samples);

/// Launches a kernel this many times in a row, and returns the seconds that each took.
using Launcher = std::function<std::vector<double>(unsigned repeats)>;

/// In seconds. The launchers take three turns each, so that a drift in the machine's speed touches
/// all. A turn's first launch warms the caches and finishes any lazy compilation, and is not
/// counted.
std::vector<Timing> time_in_turns(std::span<const Launcher> launchers, unsigned samples);

} // namespace bif::measure
