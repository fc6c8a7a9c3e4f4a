#include "tools/verify/measure/inputs.h"

#include "tools/verify/conform/random.h"
#include "tools/verify/conform/values.h"

#include <algorithm>
#include <cmath>

namespace bif::measure {
namespace {

using catalogue::Overload;
using conform::Bits;

struct Range {
  double low;
  double high;
};

struct Usage {
  std::string_view functions; ///< Each name is between spaces.
  Range timed;
  Range counted;
  Range domain;
};

constexpr Range moderate = {0.05, 9};
constexpr Range anything = {-HUGE_VAL, HUGE_VAL};
constexpr Range positive = {0, HUGE_VAL};

/// Of the first floating-point parameter.
constexpr Usage usages[] = {
    {" acos acospi asin asinpi atanh erfinv ", {-1, 1}, {-0.9, 0.9}, {-1, 1}},
    {" acosh ", {1, 100}, {1.1, 20}, {1, HUGE_VAL}},
    {" cdfnorminv ", {0, 1}, {0.05, 0.95}, {0, 1}},
    {" erfcinv ", {0, 2}, {0.1, 1.9}, {0, 2}},
    {" erf erfc cdfnorm tanh ", {-4, 4}, moderate, anything},
    {" lgamma lgamma_r tgamma ", {0.1, 8}, moderate, anything},
    {" log log2 log10 log1p sqrt rsqrt y0 y1 yn ", {0.01, 100}, moderate, positive},
    {" pow powr rootn ", {0.1, 10}, moderate, positive},
};
constexpr Usage usual = {"", {-10, 10}, moderate, anything};

const Usage& usage_of(const Overload& overload, std::size_t parameter) {
  const bool is_first = std::ranges::none_of(overload.parameters.first(parameter),
                                             catalogue::is_floating, &catalogue::Type::scalar);
  std::string_view name = overload.function->name;
  if (name.starts_with("half_") || name.starts_with("native_")) {
    name.remove_prefix(name.find('_') + 1);
  }
  const std::string word = " " + std::string(name) + " ";
  const Usage* found = std::ranges::find_if(
      usages, [&](const Usage& usage) { return usage.functions.find(word) != std::string::npos; });
  return is_first && found != std::end(usages) ? *found : usual;
}

Bits draw_floating(conform::Random& random, const conform::Format& format, const Usage& usage,
                   Inputs inputs, Purpose purpose) {
  if (inputs == Inputs::ordinary) {
    const Range& range = purpose == Purpose::timing ? usage.timed : usage.counted;
    return format.encode(random.uniform(range.low, range.high));
  }
  for (;;) {
    const Bits bits = random.bits() >> (64 - format.bits);
    const double value = format.decode(bits);
    if (value > usage.domain.low && value < usage.domain.high) {
      return bits;
    }
  }
}

/// Beside floating-point values an integer is an exponent or an order.
Bits draw_integer(conform::Random& random, const Overload& overload, Inputs inputs) {
  if (overload.function->group == catalogue::Group::integer) {
    return random.bits();
  }
  return inputs == Inputs::ordinary ? random.integer(1, 8) : random.integer(-100, 100);
}

} // namespace

std::vector<std::byte> draw_inputs(const Overload& overload, std::size_t parameter, Inputs inputs,
                                   Purpose purpose, std::size_t lanes) {
  constexpr std::size_t period = 1 << 16; // Longer than any branch predictor's memory.
  const catalogue::Scalar type = overload.parameters[parameter].scalar;
  const std::size_t size = catalogue::size_of(type);
  const Usage& usage = usage_of(overload, parameter);
  conform::Random random(parameter, overload.function->name);

  std::vector<std::byte> bytes(lanes * size);
  for (std::size_t lane = 0; lane < std::min(lanes, period); ++lane) {
    conform::store_lane(
        bytes, size, lane,
        catalogue::is_floating(type)
            ? draw_floating(random, conform::format_of(type), usage, inputs, purpose)
            : draw_integer(random, overload, inputs));
  }
  for (std::size_t done = period * size; done < bytes.size(); done *= 2) {
    std::memcpy(&bytes[done], bytes.data(), std::min(done, bytes.size() - done));
  }
  return bytes;
}

} // namespace bif::measure
