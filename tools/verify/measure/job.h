// One launch of a whole program, with its arrays.
#pragma once

#include "tools/device/device.h"

#include <cstdint>
#include <variant>

namespace bif::measure {

using Array = std::variant<std::vector<float>, std::vector<double>>;

/// The kernel takes the output, then the inputs, then the counts.
struct Job {
  std::size_t items = 0;
  Array output;
  std::vector<Array> inputs = {};
  std::vector<std::uint32_t> counts = {};
};

/// It refers to the job's arrays. Whatever the kernel leaves unwritten will be NaN.
device::Launch launch_of(Job& job, std::string_view kernel, unsigned repeats = 1);

/// The seconds that each repeat took.
std::vector<double> run(Job& job, device::Program& program, std::string_view kernel,
                        unsigned repeats = 1);

/// As shares of the reference's largest magnitude. A NaN on either side makes both infinite.
struct Difference {
  double largest = 0;
  double mean = 0;
};

Difference difference(const Array& values, const Array& reference);

} // namespace bif::measure
