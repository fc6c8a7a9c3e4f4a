#include "tools/verify/measure/executed.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bif::measure {

std::string size_only_note(std::string_view gpus) {
  return fmt::format("the interpreter does not run this compiler's code for {}, so only the code "
                     "size is given there",
                     gpus);
}

double Executed::total() const {
  return std::accumulate(by_pipe.begin(), by_pipe.end(), 0.0);
}

double Executed::weighted() const {
  const auto on = [this](xe::Pipe pipe) { return by_pipe.at(static_cast<std::size_t>(pipe)); };
  return total() + 3 * (on(xe::Pipe::math) + on(xe::Pipe::memory));
}

Executed for_each_thread(const xe::Executed& launch) {
  Executed mean;
  std::ranges::transform(launch.by_pipe, mean.by_pipe.begin(), [&](std::uint64_t count) {
    return static_cast<double>(count) / static_cast<double>(launch.threads);
  });
  return mean;
}

Executed operator-(Executed counts, const Executed& others) {
  std::ranges::transform(counts.by_pipe, others.by_pipe, counts.by_pipe.begin(), std::minus());
  return counts;
}

double in_hundredths(double count) {
  return static_cast<double>(std::llround(100 * count)) / 100;
}

} // namespace bif::measure
