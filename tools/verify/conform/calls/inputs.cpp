#include "tools/verify/conform/calls/inputs.h"

#include <cmath>
#include <numeric>

namespace bif::conform::calls {
namespace {

using catalogue::Scalar;
using catalogue::Type;

Column floating_edges(const Format& format) {
  Column edges;
  for (const Bits magnitude :
       {Bits{0}, Bits{1}, format.min_normal_bits() - 1, format.min_normal_bits(),
        format.encode(std::sqrt(format.min_normal())), format.encode(0.5), format.encode(1),
        format.encode(std::sqrt(format.max())) + 1, format.infinity_bits() - 1,
        format.infinity_bits(), format.infinity_bits() | format.quiet_bit()}) {
    edges.insert(edges.end(), {magnitude, magnitude | format.sign_bit()});
  }
  return edges;
}

Column integer_edges(Scalar type) {
  const Bits top = Bits{1} << (bits_of(type) - 1);
  const Bits root = Bits{1} << bits_of(type) / 2;
  Column edges;
  for (const Bits value :
       {Bits{0}, Bits{1}, Bits{2}, root / 2, root - 1, root, root + 1, top / 2, top - 2, top - 1}) {
    edges.insert(edges.end(), {value, ~value & lane_mask(type)});
  }
  return edges;
}

/// One call's lanes, a few binades below 2^exponent, with now and then an edge or a fraction of 1.
std::vector<Wide> related_lanes(Type type, int exponent, Random& random) {
  const Format format = format_of(type.scalar);
  const int spread = random.coin() ? 1 : format.precision;
  std::vector<Wide> lanes(type.width);
  for (Wide& lane : lanes) {
    lane =
        std::ldexp(random.uniform(-2, 2), exponent - static_cast<int>(random.integer(0, spread)));
    if (random.integer(0, 4L * type.width) == 0) {
      lane = random.coin() ? random.uniform(0, 1) : format.decode(random_lane(type.scalar, random));
    }
  }
  return lanes;
}

/// A length near a power of two is where an error in ULP is largest.
void set_length(std::vector<Wide>& lanes, int exponent) {
  const Wide length =
      std::sqrt(std::inner_product(lanes.begin(), lanes.end(), lanes.begin(), 0.0L));
  for (Wide& lane : lanes) {
    lane = std::ldexp(lane / length, exponent);
  }
}

} // namespace

Column edge_values(Scalar type) {
  return catalogue::is_floating(type) ? floating_edges(format_of(type)) : integer_edges(type);
}

Column all_values(Scalar type) {
  Column values(lane_mask(type) + 1);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

Bits random_lane(Scalar type, Random& random) {
  const std::int64_t kind = random.integer(0, 15);
  if (kind == 0) {
    const Column edges = edge_values(type);
    return edges[random.bits() % edges.size()];
  }
  auto bits = static_cast<std::int64_t>(random.bits());
  if (kind < 8 && !catalogue::is_floating(type)) {
    bits >>= 64 - random.integer(1, bits_of(type));
  }
  return static_cast<Bits>(bits) & lane_mask(type);
}

Columns lanewise_inputs(const Draw& draw) {
  const std::span<const Type> parameters = draw.overload.parameters;
  const bool tries_all =
      draw.is_first && bits_of(parameters[0].scalar) * std::ssize(parameters) <= 16;
  Columns fixed;
  std::size_t mixes = 1;
  for (const Type parameter : parameters) {
    fixed.push_back(tries_all ? all_values(parameter.scalar) : edge_values(parameter.scalar));
    mixes *= fixed.back().size();
  }
  const std::size_t width = parameters[0].width;
  const std::size_t lanes = (mixes + draw.samples + width - 1) / width * width;
  Columns columns(parameters.size(), Column(lanes));
  for (std::size_t i = 0, period = 1; i < columns.size(); period *= fixed[i++].size()) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      columns[i][lane] = lane < mixes ? fixed[i][lane / period % fixed[i].size()]
                                      : random_lane(parameters[i].scalar, draw.random);
    }
  }
  return columns;
}

void add_related_inputs(const Draw& draw, Columns& columns) {
  Random& random = draw.random;
  const Type type = draw.overload.parameters[0];
  const Format format = format_of(type.scalar);
  const bool is_lanewise = draw.overload.function->group != catalogue::Group::geometric;
  const std::size_t calls = draw.samples / (is_lanewise || type.width > 4 ? type.width : 1);
  for (std::size_t call = 0; call < calls; ++call) {
    const auto exponent =
        static_cast<int>(random.coin() ? random.integer(-4, 4)
                                       : random.integer(format.min_exponent() - format.precision,
                                                        format.max_exponent));
    std::vector<Wide> first = related_lanes(type, exponent, random);
    if (type.width > 1 && random.integer(0, 3) == 0) {
      set_length(first, exponent);
    }
    for (Column& column : columns) {
      // An argument near the first makes their difference cancel.
      const bool is_near = random.integer(0, 3) == 0;
      const int below = is_near ? static_cast<int>(random.integer(1, format.precision)) : 0;
      const std::vector<Wide> lanes =
          &column == &columns.front() ? first : related_lanes(type, exponent - below, random);
      for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        const bool is_offset = is_near && &column != &columns.front();
        column.push_back(format.encode(is_offset ? first[lane] + lanes[lane] : lanes[lane]));
      }
    }
  }
}

} // namespace bif::conform::calls
