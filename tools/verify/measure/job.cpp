#include "tools/verify/measure/job.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bif::measure {
namespace {

template <class T>
Difference difference_of(const std::vector<T>& values, const std::vector<T>& reference) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  double scale = std::numeric_limits<T>::min();
  double largest = 0;
  double sum = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double gap = std::fabs(values[i] - reference[i]);
    if (!std::isfinite(gap)) {
      return {infinity, infinity};
    }
    scale = std::max<double>(scale, std::fabs(reference[i]));
    largest = std::max(largest, gap);
    sum += gap;
  }
  return {largest / scale, sum / scale / static_cast<double>(values.size())};
}

} // namespace

device::Launch launch_of(Job& job, std::string_view kernel, unsigned repeats) {
  using device::Argument;
  const auto cleared = [](auto& values) {
    std::ranges::fill(values, std::numeric_limits<float>::quiet_NaN());
    return Argument::in_out(values);
  };
  std::vector<Argument> arguments = {std::visit(cleared, job.output)};
  for (const Array& input : job.inputs) {
    arguments.push_back(
        std::visit([](const auto& values) { return Argument::input(values); }, input));
  }
  for (const std::uint32_t& count : job.counts) {
    arguments.push_back(Argument::value(count));
  }
  return {.kernel = std::string(kernel),
          .items = job.items,
          .arguments = arguments,
          .repeats = repeats};
}

std::vector<double> run(Job& job, device::Program& program, std::string_view kernel,
                        unsigned repeats) {
  return program.run(launch_of(job, kernel, repeats));
}

Difference difference(const Array& values, const Array& reference) {
  return std::visit(
      [&]<class Values>(const Values& own) {
        return difference_of(own, std::get<Values>(reference));
      },
      values);
}

} // namespace bif::measure
