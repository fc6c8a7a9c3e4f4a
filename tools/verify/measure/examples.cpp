#include "tools/verify/measure/examples.h"

#include "program_sources.h"
#include "tools/core/support/error.h"
#include "tools/core/support/text.h"
#include "tools/verify/conform/random.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace bif::measure {
namespace {

unsigned at(Scale scale, const std::array<unsigned, 3>& sizes) {
  return sizes.at(static_cast<std::size_t>(scale));
}

template <class T>
Array uniform(std::string_view name, std::size_t count, double low, double high) {
  conform::Random random(1, name);
  std::vector<T> values(count);
  std::ranges::generate(values, [&] { return static_cast<T>(random.uniform(low, high)); });
  return values;
}

Job mandelbulb(Scale scale) {
  return mandelbulb_job(at(scale, {64, 384, 2048}));
}

template <class T>
Job black_scholes(Scale scale) {
  const std::size_t count = at(scale, {1 << 14, 1 << 21, 1 << 23});
  return {.items = count,
          .output = std::vector<T>(2 * count),
          .inputs = {uniform<T>("spots", count, 50, 150), uniform<T>("strikes", count, 50, 150),
                     uniform<T>("years", count, 0.25, 10), uniform<T>("rates", count, 0, 0.08),
                     uniform<T>("volatilities", count, 0.1, 0.6)}};
}

Job softmax_gelu(Scale scale) {
  // With a power of two, all of a sample's features would fall into one set of a cache.
  const unsigned samples = at(scale, {256, 125 * 256, 1025 * 256});
  const unsigned features = 64;
  const std::size_t count = std::size_t{samples} * features;
  return {.items = samples,
          .output = std::vector<float>(count),
          .inputs = {uniform<float>("inputs", count, -5, 5)},
          .counts = {samples, features}};
}

std::vector<Example> all_examples() {
  return {{.name = "mandelbulb",
           .source = std::string(mandelbulb_source),
           .kernel = "render",
           .job = mandelbulb,
           .is_chaotic = true},
          {.name = "black-scholes",
           .source = std::string(black_scholes_source),
           .kernel = "black_scholes",
           .job = black_scholes<float>},
          {.name = "black-scholes-double",
           .source = fmt::format("#define USE_DOUBLE\n{}", black_scholes_source),
           .kernel = "black_scholes",
           .job = black_scholes<double>,
           .uses_double = true},
          {.name = "softmax-gelu",
           .source = std::string(softmax_gelu_source),
           .kernel = "softmax_gelu",
           .job = softmax_gelu}};
}

} // namespace

std::vector<Example> select_examples(std::span<const std::string> lists) {
  std::vector<Example> examples = all_examples();
  std::vector<std::string> known(examples.size());
  std::ranges::transform(examples, known.begin(), &Example::name);
  const std::vector<std::string> names = lists.empty() ? known : split_lists(lists);
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) == 0) {
      throw Error("unknown program '{}'; the programs are {}", name, fmt::join(known, ", "));
    }
  }
  std::erase_if(examples, [&](const Example& example) {
    return std::ranges::count(names, example.name) == 0;
  });
  return examples;
}

Job mandelbulb_job(unsigned size) {
  const std::size_t pixels = std::size_t{size} * size;
  return {.items = pixels, .output = std::vector<float>(3 * pixels), .counts = {size}};
}

} // namespace bif::measure
