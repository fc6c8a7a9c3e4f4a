#include "tools/device/xe/lanes.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <bit>
#include <cfenv>
#include <cmath>
#include <functional>
#include <limits>

namespace bif::xe {
namespace {

using Half = _Float16;

/// Calls `action` with a zero of the C++ type.
void with_type(Type type, auto action) {
  // clang-format off
  switch (type) {
  case Type::b:  return action(std::int8_t{});
  case Type::ub: return action(std::uint8_t{});
  case Type::w:  return action(std::int16_t{});
  case Type::uw: return action(std::uint16_t{});
  case Type::d:  return action(std::int32_t{});
  case Type::ud: return action(std::uint32_t{});
  case Type::q:  return action(std::int64_t{});
  case Type::uq: return action(std::uint64_t{});
  case Type::hf: return action(Half{});
  case Type::f:  return action(float{});
  case Type::df: return action(double{});
  }
  // clang-format on
}

/// Rounding to float first, and to odd there, leaves the rounding to half as if it were the only
/// one.
Half to_half(double x) {
  constexpr std::uint64_t dropped = (std::uint64_t{1} << 29) - 1;
  const auto bits = std::bit_cast<std::uint64_t>(x);
  const std::uint64_t odd = (bits | ((bits & dropped) + dropped)) & ~dropped;
  return static_cast<Half>(static_cast<float>(std::bit_cast<double>(odd)));
}

template <class To, class From>
To convert(From x) {
  if constexpr (std::is_integral_v<To> && !std::is_integral_v<From>) {
    using Limits = std::numeric_limits<To>;
    const auto wide = static_cast<double>(x);
    if (wide > static_cast<double>(Limits::min()) && wide < static_cast<double>(Limits::max())) {
      return static_cast<To>(wide);
    }
    return std::isnan(wide) ? 0 : wide > 0 ? Limits::max() : Limits::min();
  } else if constexpr (std::is_same_v<To, Half> && !std::is_same_v<From, float>) {
    return to_half(static_cast<double>(x));
  } else if constexpr (std::is_same_v<From, Half>) {
    return static_cast<float>(x);
  } else {
    return static_cast<To>(x);
  }
}

template <class T>
T flushed(T x, Type type) {
  const double smallest_normal = type == Type::hf  ? 0x1p-14
                                 : type == Type::f ? 0x1p-126
                                                   : 0x1p-1022;
  return std::fabs(static_cast<double>(x)) < smallest_normal ? x * T{0} : x;
}

bool flushes(const Thread& thread, const Operand& operand) {
  return is_floating(operand.type) && !operand.is_copied && thread.flushes(operand.type);
}

/// Where the operand starts in the registers, for one row of an indirect one.
int start_of(const Thread& thread, const Operand& operand, int count, int row = 0) {
  if (operand.kind == Operand::Kind::direct) {
    return operand.offset;
  }
  const int start = thread.get<std::uint16_t>(operand.address + 2 * row) + operand.offset;
  const int size = (operand.region.element(count - 1) + 1) * size_of(operand.type);
  // The addresses of lanes that are not running may be anything.
  return start >= 0 && start + size <= place::accumulators ? start : place::null;
}

template <class Stored>
Stored element_at(const std::byte* start, std::ptrdiff_t index) {
  Stored value;
  std::memcpy(&value, start + index * sizeof value, sizeof value);
  return value;
}

template <class Stored, class Lane>
void load(const Thread& thread, const Operand& source, int count, Lane* __restrict values) {
  const Region region = source.region;
  const std::byte* const registers = thread.registers.data();
  const auto each = [&](auto element) {
    for (int i = 0; i < count; ++i) {
      values[i] = convert<Lane>(element(i));
    }
  };
  if (source.kind == Operand::Kind::indirect_by_row) {
    return each([&](int i) {
      const int start = start_of(thread, source, region.width, i / region.width);
      return element_at<Stored>(registers + start, region.element(i));
    });
  }
  const std::byte* const start = source.kind == Operand::Kind::immediate
                                     ? source.immediate.data()
                                     : registers + start_of(thread, source, count);
  if (region.width > 1) {
    each([&](int i) { return element_at<Stored>(start, region.element(i)); });
  } else if (region.vertical == 0) {
    std::fill_n(values, most_lanes, convert<Lane>(element_at<Stored>(start, 0)));
  } else if (region.vertical == 1) {
    each([&](int i) { return element_at<Stored>(start, i); });
  } else {
    each([&](std::ptrdiff_t i) { return element_at<Stored>(start, i * region.vertical); });
  }
}

template <class Stored, class Lane>
void store(Thread& thread, const Operand& destination, const Lane* __restrict values, int count,
           Mask lanes) {
  std::byte* const start = thread.registers.data() + start_of(thread, destination, count);
  const std::ptrdiff_t stride = destination.region.vertical;
  const auto put = [start](std::ptrdiff_t index, Stored value) {
    std::memcpy(start + index * sizeof value, &value, sizeof value);
  };
  const bool flush = flushes(thread, destination);
  if (stride == 1 && std::popcount(lanes) == count && !flush) {
    for (int i = 0; i < count; ++i) {
      put(i, convert<Stored>(values[i]));
    }
    return;
  }
  for (; lanes != 0; lanes &= lanes - 1) {
    const int i = std::countr_zero(lanes);
    const auto value = convert<Stored>(values[i]);
    put(i * stride, flush ? flushed(value, destination.type) : value);
  }
}

template <class Lane>
void apply(Lanes<Lane>& values, int count, auto change) {
  for (int i = 0; i < count; ++i) {
    values[i] = change(values[i]);
  }
}

/// A floating-point destination saturates at 0 and 1.
template <class Lane>
void saturate(Lanes<Lane>& values, int count, Type type) {
  with_type(type, [&]<class Stored>(Stored) {
    if constexpr (!std::is_integral_v<Stored>) {
      apply(values, count, [](Lane x) { return x > 0 ? std::min<Lane>(x, 1) : 0; });
    } else if constexpr (std::is_integral_v<Lane>) {
      using Limits = std::numeric_limits<Stored>;
      apply(values, count, [](Lane x) {
        return static_cast<Lane>(std::clamp<__int128>(x, Limits::min(), Limits::max()));
      });
    }
  });
}

} // namespace

template <class Lane>
Lanes<Lane> read(const Thread& thread, const Operand& source, int count) {
  Lanes<Lane> values;
  with_type(source.type,
            [&]<class Stored>(Stored) { load<Stored>(thread, source, count, values.data()); });
  if constexpr (std::is_integral_v<Lane>) {
    if (source.inverted) {
      apply(values, count, std::bit_not());
    }
  } else if (flushes(thread, source)) {
    apply(values, count, [&](Lane x) { return flushed(x, source.type); });
  }
  if constexpr (std::is_signed_v<Lane>) {
    if (source.absolute) {
      apply(values, count, [](Lane x) { return std::abs(x); });
    }
  }
  if (source.negated) {
    apply(values, count, std::negate());
  }
  return values;
}

template <class Lane>
void write(Thread& thread, const Operand& destination, const Lanes<Lane>& values, int count,
           Mask lanes) {
  if (destination.is_null()) {
    return;
  }
  with_type(destination.type, [&]<class Stored>(Stored) {
    store<Stored>(thread, destination, values.data(), count, lanes);
  });
  if (destination.offset == place::control) {
    set_rounding(thread.get<std::uint32_t>(place::control));
  }
}

template <class Lane>
void finish(Thread& thread, const Instruction& instruction, Lanes<Lane>& values, Mask lanes) {
  const int count = instruction.lanes;
  const Operand& destination = instruction.destination;
  if (instruction.saturates) {
    saturate(values, count, destination.type);
  }
  write(thread, destination, values, count, lanes);
  if (instruction.condition != Condition::none) {
    // The condition sees what the destination holds, or would if it were not null.
    with_type(destination.type, [&]<class Stored>(Stored) {
      apply(values, count, [](Lane x) { return convert<Lane>(convert<Stored>(x)); });
    });
    thread.set_flag(instruction, compare<Lane>(instruction.condition, values, {}, count), lanes);
  }
}

template <class Lane>
Mask compare(Condition condition, const Lanes<Lane>& x, const Lanes<Lane>& y, int count) {
  const auto where = [&](auto holds) {
    Mask bits = 0;
    for (int i = 0; i < count; ++i) {
      bits |= Mask{holds(x[i], y[i])} << i;
    }
    return bits;
  };
  // clang-format off
  switch (condition) {
  case Condition::eq: return where(std::equal_to());
  case Condition::ne: return where(std::not_equal_to());
  case Condition::lt: return where(std::less());
  case Condition::le: return where(std::less_equal());
  case Condition::gt: return where(std::greater());
  case Condition::ge: return where(std::greater_equal());
  default:            throw Error("the condition compares nothing");
  }
  // clang-format on
}

void set_rounding(std::uint32_t control) {
  if ((control & 1) != 0) {
    throw Error("the alternative floating-point mode is not modelled");
  }
  std::fesetround(
      std::array{FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}[control >> 4 & 3]);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define BIF_INSTANTIATE(Lane)                                                                      \
  template Lanes<Lane> read(const Thread&, const Operand&, int);                                   \
  template void write(Thread&, const Operand&, const Lanes<Lane>&, int, Mask);                     \
  template void finish(Thread&, const Instruction&, Lanes<Lane>&, Mask);                           \
  template Mask compare(Condition, const Lanes<Lane>&, const Lanes<Lane>&, int);
// NOLINTEND(bugprone-macro-parentheses)

BIF_INSTANTIATE(std::int64_t)
BIF_INSTANTIATE(std::uint64_t)
BIF_INSTANTIATE(float)
BIF_INSTANTIATE(double)

} // namespace bif::xe
