// The integer functions, as the specification words them, in 128 bits.
#include "tools/core/support/error.h"
#include "tools/verify/conform/calls/method.h"

#include <map>

namespace bif::conform::calls {
namespace {

using Integer = __int128;
using Natural = unsigned __int128;

/// One lane's arguments, as the numbers that they stand for.
struct Operands {
  int bits;
  bool is_signed;
  Integer x = 0;
  Integer y = 0;
  Integer z = 0;

  [[nodiscard]] Integer lowest(int size) const {
    return is_signed ? -(Integer{1} << (size - 1)) : 0;
  }
  [[nodiscard]] Integer highest(int size) const { return lowest(size) + (Integer{1} << size) - 1; }
  [[nodiscard]] Integer saturate(Integer value) const {
    return std::clamp(value, lowest(bits), highest(bits));
  }
  [[nodiscard]] bool bit(int place) const { return (x >> place & 1) != 0; }

  /// The largest unsigned products wrap round, which leaves all 128 of their bits right.
  [[nodiscard]] Integer product() const {
    return static_cast<Integer>(static_cast<Natural>(x) * static_cast<Natural>(y));
  }
};

/// Empty where the result is undefined. Only its low bits count.
using Value = std::optional<Integer>;
using Reference = Value (*)(const Operands&);

Value mad_sat(const Operands& o) {
  const bool is_too_large = !o.is_signed && o.product() >> o.bits != 0;
  return is_too_large ? o.highest(o.bits) : o.saturate(o.product() + o.z);
}

Value mad24(const Operands& o) {
  const bool fits = std::min(o.x, o.y) >= o.lowest(24) && std::max(o.x, o.y) <= o.highest(24);
  return fits ? Value(o.product() + o.z) : std::nullopt;
}

Value count_zeros(const Operands& o, int from, int step) {
  int count = 0;
  while (count < o.bits && !o.bit(from + count * step)) {
    ++count;
  }
  return count;
}

Value popcount(const Operands& o) {
  int count = 0;
  for (int place = 0; place < o.bits; ++place) {
    count += o.bit(place) ? 1 : 0;
  }
  return count;
}

Value rotate(const Operands& o) {
  Integer rotated = 0;
  for (int place = 0; place < o.bits; ++place) {
    rotated |= Integer{o.bit(place)} << static_cast<int>((place + o.y) & (o.bits - 1));
  }
  return rotated;
}

Reference reference_for(std::string_view name) {
  using O = const Operands&;
  const std::map<std::string_view, Reference> references = {
      {"abs", [](O o) -> Value { return std::max(o.x, -o.x); }},
      {"abs_diff", [](O o) -> Value { return std::max(o.x - o.y, o.y - o.x); }},
      {"add_sat", [](O o) -> Value { return o.saturate(o.x + o.y); }},
      {"sub_sat", [](O o) -> Value { return o.saturate(o.x - o.y); }},
      {"hadd", [](O o) -> Value { return (o.x + o.y) >> 1; }},
      {"rhadd", [](O o) -> Value { return (o.x + o.y + 1) >> 1; }},
      {"max", [](O o) -> Value { return std::max(o.x, o.y); }},
      {"min", [](O o) -> Value { return std::min(o.x, o.y); }},
      {"clamp", [](O o) { return o.y <= o.z ? Value(std::clamp(o.x, o.y, o.z)) : std::nullopt; }},
      {"mul_hi", [](O o) -> Value { return o.product() >> o.bits; }},
      {"mad_hi", [](O o) -> Value { return (o.product() >> o.bits) + o.z; }},
      {"mad_sat", mad_sat},
      {"mul24", mad24},
      {"mad24", mad24},
      {"upsample", [](O o) -> Value { return o.x * (Integer{1} << o.bits) + o.y; }},
      {"clz", [](O o) { return count_zeros(o, o.bits - 1, -1); }},
      {"ctz", [](O o) { return count_zeros(o, 0, 1); }},
      {"popcount", popcount},
      {"rotate", rotate}};
  const bool has_sign = name.starts_with("s_") || name.starts_with("u_");
  const auto found = references.find(name.substr(has_sign ? 2 : 0));
  if (found == references.end()) {
    throw Error("{} has no reference", name);
  }
  return found->second;
}

Operands operands_of(const Outcome& outcome, std::size_t lane) {
  const std::span<const catalogue::Type> types = outcome.overload.parameters;
  const int bits = bits_of(types[0].scalar);
  std::array<Integer, 3> values = {};
  for (std::size_t i = 0; i < types.size(); ++i) {
    const Integer pattern = outcome.arguments[i][lane];
    const bool is_negative = !catalogue::is_unsigned(types[i].scalar) && pattern >> (bits - 1) != 0;
    values[i] = is_negative ? pattern - (Integer{1} << bits) : pattern;
  }
  return {bits, !catalogue::is_unsigned(types[0].scalar), values[0], values[1], values[2]};
}

} // namespace

Method integer_method(const catalogue::Function& function) {
  return {lanewise_inputs, [reference = reference_for(function.name)](const Outcome& outcome,
                                                                      std::span<Bits> expected) {
            for (std::size_t lane = 0; lane < expected.size(); ++lane) {
              if (const Value value = reference(operands_of(outcome, lane))) {
                expected[lane] =
                    static_cast<Bits>(*value) & lane_mask(outcome.overload.result.scalar);
              }
            }
            return compare(outcome.got, expected);
          }};
}

} // namespace bif::conform::calls
