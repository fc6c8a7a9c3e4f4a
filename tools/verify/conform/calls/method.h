// What the check needs to know of one function: which inputs to try, and how to judge a call.
#pragma once

#include "tools/verify/conform/calls/inputs.h"
#include "tools/verify/conform/rules.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

namespace bif::conform::calls {

using Lanes = std::span<const Bits>;

/// One call that has run.
struct Outcome {
  const catalogue::Overload& overload;
  double bound;
  Liberties liberties;
  std::array<Lanes, 4> arguments = {};
  Lanes got = {}; ///< The result or, if there is none, the memory after the call.
  std::uint32_t undefined_lanes = 0; ///< A bit for each lane of the result that may hold anything.

  [[nodiscard]] Rules rules(catalogue::Scalar type) const { return {format_of(type), liberties}; }
  [[nodiscard]] bool is_defined(std::size_t lane) const {
    return (undefined_lanes >> lane & 1) == 0;
  }
};

struct CallVerdict {
  double error = 0;
  const char* fault = nullptr; ///< Null if the call conforms.
  std::size_t lane = 0;
  std::uint32_t undefined_lanes = 0; ///< A bit for each lane to which a formula gives no bound.
};

struct Method {
  std::function<Columns(const Draw&)> inputs;
  /// `expected` starts as a copy of what came back. Lanes that may hold anything are left so.
  std::function<CallVerdict(const Outcome&, std::span<Bits> expected)> judge;
  std::string_view unit = {}; ///< What the row's bound counts, in words, if not ULP.
};

/// For results that must be exact.
inline CallVerdict compare(Lanes got, Lanes expected, const char* fault = "wrong result") {
  const auto lane =
      static_cast<std::size_t>(std::ranges::mismatch(got, expected).in1 - got.begin());
  return lane == got.size() ? CallVerdict{} : CallVerdict{unbounded, fault, lane};
}

// Each throws if it has no reference for the function.
Method integer_method(const catalogue::Function& function);
Method relational_method(const catalogue::Function& function);
Method memory_method(const catalogue::Function& function);
Method real_method(const catalogue::Function& function);

/// Throws unless the one call in `columns` of a memory function stays inside its window.
void require_within_window(const catalogue::Overload& overload, const Columns& columns);

} // namespace bif::conform::calls
