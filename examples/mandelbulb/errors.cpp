#include "examples/mandelbulb/errors.h"

#include "tools/device/modules.h"
#include "tools/verify/conform/format.h"
#include "tools/verify/conform/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bif::demo {
namespace {

constexpr std::string_view probe = R"(
kernel void probe(global float* results, global const float* xs, global const float* ys) {
  const size_t i = get_global_id(0);
  const float x = xs[i];
  const float y = ys[i];
  float cosine;
  sincos(x, &cosine);
  const float values[] = {atan2(y, x), atan(x), sin(x),       cos(x),         cosine,
                          cbrt(x),     exp(x),  log(fabs(x)), pow(fabs(x), y)};
  for (int j = 0; j < 9; ++j) {
    results[9 * i + j] = values[j];
  }
}
)";

struct Reference {
  std::string_view function;
  double (*exact)(double x, double y); ///< Double has 29 bits more than the results.
};

/// In the order of the kernel's results.
constexpr Reference references[] = {
    {"atan2", [](double x, double y) { return std::atan2(y, x); }},
    {"atan", [](double x, double) { return std::atan(x); }},
    {"sin", [](double x, double) { return std::sin(x); }},
    {"cos", [](double x, double) { return std::cos(x); }},
    {"sincos", [](double x, double) { return std::cos(x); }},
    {"cbrt", [](double x, double) { return std::cbrt(x); }},
    {"exp", [](double x, double) { return std::exp(x); }},
    {"log", [](double x, double) { return std::log(std::fabs(x)); }},
    {"pow", [](double x, double y) { return std::pow(std::fabs(x), y); }},
};

} // namespace

std::vector<WorstError> worst_errors(device::Device& device, const device::Variant& variant) {
  using device::Argument;
  constexpr std::size_t count = 1 << 18;
  conform::Random random(1);
  std::vector<float> xs(count);
  std::vector<float> ys(count);
  for (std::size_t i = 0; i < count; ++i) {
    xs[i] = static_cast<float>(random.uniform(-std::numbers::pi, std::numbers::pi));
    ys[i] = static_cast<float>(random.uniform(-8, 8));
  }
  std::vector<float> results(count * std::size(references));
  build_source(device, probe, variant)
      ->run(
          {"probe", count, {Argument::in_out(results), Argument::input(xs), Argument::input(ys)}});

  std::vector<WorstError> errors;
  for (const Reference& reference : references) {
    WorstError worst = {reference.function};
    for (std::size_t i = 0; i < count; ++i) {
      const double got = results[i * std::size(references) + errors.size()];
      const double exact = reference.exact(xs[i], ys[i]);
      worst.ulps = std::max(worst.ulps, conform::f32.ulp_error(got, exact));
    }
    errors.push_back(worst);
  }
  return errors;
}

} // namespace bif::demo
