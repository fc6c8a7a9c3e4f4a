#include "tools/verify/measure/timing.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <chrono>

namespace bif::measure {

Timing summarise(std::vector<double> samples) {
  std::ranges::sort(samples);
  const std::size_t last = samples.size() - 1;
  const double median = (samples[last / 2] + samples[last - last / 2]) / 2;
  return {median, (samples[last - last / 4] - samples[last / 4]) / median};
}

double seconds_of(const std::function<void()>& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median_seconds(unsigned count, const std::function<void()>& action) {
  std::vector<double> samples(count);
  std::ranges::generate(samples, [&] { return seconds_of(action); });
  return summarise(samples).median;
}

void check_sample_count(unsigned samples) {
  constexpr unsigned max_samples = 10'000;
  if (samples < 1 || samples > max_samples) {
    throw Error("the number of samples must be from 1 to {}", max_samples);
  }
}

std::vector<Timing> time_in_turns(std::span<const Launcher> launchers, unsigned samples) {
  const unsigned turn = (samples + 2) / 3;
  std::vector<std::vector<double>> taken(launchers.size());
  for (unsigned done = 0; done < samples; done += turn) {
    for (std::size_t i = 0; i < launchers.size(); ++i) {
      const std::vector<double> seconds = launchers[i](1 + std::min(turn, samples - done));
      taken[i].insert(taken[i].end(), seconds.begin() + 1, seconds.end());
    }
  }
  std::vector<Timing> timings(taken.size());
  std::ranges::transform(taken, timings.begin(), summarise);
  return timings;
}

} // namespace bif::measure
