// Loads, stores, prefetch and shuffles. A call's memory is a window of random values; see
// tools/device/window.h. All of it is compared after a store, so the rest serves as a guard.
#include "tools/core/support/error.h"
#include "tools/device/window.h"
#include "tools/verify/conform/calls/halves.h"
#include "tools/verify/conform/calls/method.h"

namespace bif::conform::calls {
namespace {

using catalogue::Overload;
using catalogue::Scalar;
using catalogue::Type;
using device::Role;

bool converts(const Overload& overload) {
  return overload.function->name.find("_half") != std::string_view::npos;
}

/// The first of the window's lanes that a load or store touches.
std::size_t first_lane(const Overload& overload, Bits offset) {
  const device::Window window = device::window_of(overload);
  return window.start + offset * window.stride;
}

/// A conversion may return any NaN.
Bits unless_both_nan(const Format& format, Bits expected, Bits got) {
  return format.is_nan(expected) && format.is_nan(got) ? got : expected;
}

CallVerdict judge_load(const Outcome& outcome, std::span<Bits> expected) {
  const std::size_t first = first_lane(outcome.overload, outcome.arguments[0][0]);
  for (std::size_t lane = 0; lane < expected.size(); ++lane) {
    const Bits stored = outcome.arguments[1][first + lane];
    expected[lane] = converts(outcome.overload)
                         ? unless_both_nan(f32, f32.encode(f16.decode(stored)), outcome.got[lane])
                         : stored;
  }
  return compare(outcome.got, expected);
}

CallVerdict judge_store(const Outcome& outcome, std::span<Bits> expected) {
  const auto& [data, offset, before, mode] = outcome.arguments;
  const Format format = format_of(outcome.overload.parameters[0].scalar);
  const std::size_t first = first_lane(outcome.overload, offset[0]);
  std::ranges::copy(before, expected.begin());
  for (std::size_t lane = 0; lane < data.size(); ++lane) {
    Bits stored = data[lane];
    if (converts(outcome.overload)) {
      const Bits got = outcome.got[first + lane];
      const bool is_flushed =
          outcome.rules(format.type).may_flush(stored) && f16.magnitude(got) == 0;
      stored = round_to_half(format.decode(stored), mode.empty() ? to_nearest_even : mode[0]);
      stored = is_flushed ? got : unless_both_nan(f16, stored, got);
    }
    expected[first + lane] = stored;
  }
  CallVerdict verdict = compare(outcome.got, expected);
  if (verdict.fault != nullptr && verdict.lane - first >= data.size()) {
    verdict.fault = "wrote outside its elements";
  }
  return verdict;
}

CallVerdict judge_prefetch(const Outcome& outcome, std::span<Bits> expected) {
  std::ranges::copy(outcome.arguments[0], expected.begin());
  return compare(outcome.got, expected, "changed memory");
}

/// The sources count as one vector, and the mask is taken modulo its length.
CallVerdict judge_shuffle(const Outcome& outcome, std::span<Bits> expected) {
  const std::size_t sources = outcome.overload.parameters.size() - 1;
  const std::size_t width = outcome.arguments[0].size();
  for (std::size_t lane = 0; lane < expected.size(); ++lane) {
    const std::size_t index = outcome.arguments[sources][lane] % (sources * width);
    expected[lane] = outcome.arguments[index / width][index % width];
  }
  return compare(outcome.got, expected);
}

Column generate(std::size_t count, const std::function<Bits(std::size_t)>& lane) {
  Column column(count);
  for (std::size_t i = 0; i < count; ++i) {
    column[i] = lane(i);
  }
  return column;
}

/// The values to move. A row's first conversion tries every boundary, the others a sample.
Column values_to_move(const Draw& draw, Scalar type) {
  if (converts(draw.overload) && type == Scalar::f16) {
    return all_values(type);
  }
  if (converts(draw.overload) && draw.is_first) {
    return rounding_boundaries(type);
  }
  return generate(draw.samples + 1, [&](std::size_t) {
    if (!converts(draw.overload) || draw.random.integer(0, 3) == 0) {
      return random_lane(type, draw.random);
    }
    const Column& boundaries = rounding_boundaries(type);
    return boundaries[draw.random.bits() % boundaries.size()];
  });
}

/// Each run of values is moved once in each rounding mode.
Columns access_inputs(const Draw& draw) {
  const Overload& overload = draw.overload;
  const device::Window window = device::window_of(overload);
  const bool is_load = overload.result.scalar != Scalar::none;
  const std::size_t width = (is_load ? overload.result : overload.parameters[0]).width;
  const Column values = values_to_move(draw, overload.parameters[is_load ? 1 : 0].scalar);
  const std::size_t last = overload.parameters.size() - 1;
  const std::size_t modes =
      device::role_of(overload, last) == Role::mode ? rounding_modes : Bits{1};
  const std::size_t calls = (values.size() + width - 1) / width * modes;
  const auto moved = [&](std::size_t i) {
    return values[(i / width / modes * width + i % width) % values.size()];
  };

  Columns columns;
  for (std::size_t i = 0; i <= last; ++i) {
    const Bits mask = lane_mask(overload.parameters[i].scalar);
    switch (device::role_of(overload, i)) {
    case Role::data:
      columns.push_back(generate(calls * width, moved));
      break;
    case Role::offset:
      columns.push_back(
          generate(calls, [&](std::size_t) { return draw.random.bits() % window.offsets; }));
      break;
    case Role::window:
      columns.push_back(
          generate(calls * window.lanes, [&](std::size_t) { return draw.random.bits() & mask; }));
      break;
    case Role::width:
      columns.emplace_back(calls, width);
      break;
    case Role::mode:
      columns.push_back(generate(calls, [&](std::size_t call) { return call % modes; }));
      break;
    }
  }
  for (std::size_t i = 0; is_load && i < calls * width; ++i) {
    const std::size_t call = i / width;
    columns[1][call * window.lanes + first_lane(overload, columns[0][call]) + i % width] = moved(i);
  }
  return columns;
}

Columns shuffle_inputs(const Draw& draw) {
  const std::size_t calls = draw.samples / draw.overload.result.width + 1;
  Columns columns;
  for (const Type type : draw.overload.parameters) {
    columns.push_back(generate(calls * type.width,
                               [&](std::size_t) { return random_lane(type.scalar, draw.random); }));
  }
  return columns;
}

} // namespace

Method memory_method(const catalogue::Function& function) {
  if (function.name.starts_with("shuffle")) {
    return {shuffle_inputs, judge_shuffle};
  }
  if (function.name.starts_with("vload")) {
    return {access_inputs, judge_load};
  }
  if (function.name.starts_with("vstore")) {
    return {access_inputs, judge_store};
  }
  if (function.name == "prefetch") {
    return {access_inputs, judge_prefetch};
  }
  throw Error("{} has no reference", function.name);
}

void require_within_window(const Overload& overload, const Columns& columns) {
  for (std::size_t i = 0; i < columns.size() && !overload.function->name.starts_with("shuffle");
       ++i) {
    const Role role = device::role_of(overload, i);
    const Bits value = columns[i].front();
    if (role == Role::offset && value >= device::Window::offsets) {
      throw Error("{}: the offset must be below {}", overload.function->name,
                  device::Window::offsets);
    }
    if (role == Role::mode && value >= rounding_modes) {
      throw Error("{}: the rounding mode must be 0 (rte), 1 (rtz), 2 (rtp) or 3 (rtn)",
                  overload.function->name);
    }
    if (role == Role::width && value != overload.result.width) {
      throw Error("{}: n must be the width, {}", overload.function->name, overload.result.width);
    }
  }
}

} // namespace bif::conform::calls
