// Seeded arguments for many calls of one overload.
#pragma once

#include "tools/verify/conform/format.h"
#include "tools/verify/conform/random.h"

#include <vector>

namespace bif::conform::calls {

/// For each parameter, the lanes of every call, end to end.
using Column = std::vector<Bits>;
using Columns = std::vector<Column>;

struct Draw {
  const catalogue::Overload& overload;
  Random& random;
  std::size_t samples;
  bool is_first; ///< Of its row. The other overloads may try fewer of the fixed inputs.
};

/// Zeros, ones, the ends of the range, and the values where half of the bits or exponents run out.
Column edge_values(catalogue::Scalar type);

/// Every bit pattern of a type of at most 16 bits.
Column all_values(catalogue::Scalar type);

/// Any bit pattern, but often an edge, or an integer of few bits.
Bits random_lane(catalogue::Scalar type, Random& random);

/// For a function that works lane by lane: every mix of edge values, or of all values where there
/// are few, and then random ones.
Columns lanewise_inputs(const Draw& draw);

/// Adds floating-point calls whose lanes are of like size, as they must be for all to matter.
void add_related_inputs(const Draw& draw, Columns& columns);

} // namespace bif::conform::calls
