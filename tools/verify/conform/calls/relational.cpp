// Classification, select, bitselect, any and all.
#include "tools/core/support/error.h"
#include "tools/verify/conform/calls/method.h"

#include <cmath>
#include <map>

namespace bif::conform::calls {
namespace {

/// The bits of one lane of the result.
using Reference = Bits (*)(const Outcome&, std::size_t lane);

Format format_for(const Outcome& outcome) {
  return format_of(outcome.overload.parameters[0].scalar);
}

double value(const Outcome& outcome, std::size_t lane) {
  return format_for(outcome).decode(outcome.arguments[0][lane]);
}

/// A scalar truth is 1. In a vector it has every bit set.
Bits truth(const Outcome& outcome, bool holds) {
  const catalogue::Type type = outcome.overload.result;
  return !holds ? 0 : type.width == 1 ? 1 : lane_mask(type.scalar);
}

Bits isnormal(const Outcome& outcome, std::size_t lane) {
  const double magnitude = std::fabs(value(outcome, lane));
  return truth(outcome, std::isfinite(magnitude) && magnitude >= format_for(outcome).min_normal());
}

Bits signbit(const Outcome& outcome, std::size_t lane) {
  const double x = value(outcome, lane);
  const bool is_open = outcome.liberties.no_signed_zeros && x == 0;
  return truth(outcome, is_open ? outcome.got[lane] != 0 : std::signbit(x));
}

Bits select(const Outcome& outcome, std::size_t lane) {
  const catalogue::Type type = outcome.overload.parameters[2];
  const Bits condition = outcome.arguments[2][lane];
  const bool holds = type.width == 1 ? condition != 0 : condition > lane_mask(type.scalar) / 2;
  return outcome.arguments[holds ? 1 : 0][lane];
}

Bits bitselect(const Outcome& outcome, std::size_t lane) {
  const Bits differences = outcome.arguments[0][lane] ^ outcome.arguments[1][lane];
  return outcome.arguments[0][lane] ^ (differences & outcome.arguments[2][lane]);
}

std::size_t count_false(const Outcome& outcome) {
  return std::ranges::count(outcome.arguments[0], 0);
}

/// Every vector of truths. Front ends write a true lane as 1 or as -1.
Columns truth_inputs(const Draw& draw) {
  const int width = draw.overload.parameters[0].width;
  Column lanes;
  for (Bits pattern = 0; pattern >> width == 0; ++pattern) {
    const Bits set = draw.random.coin() ? 1 : 0xff;
    for (int lane = 0; lane < width; ++lane) {
      lanes.push_back((pattern >> lane & 1) * set);
    }
  }
  return {lanes};
}

Reference reference_for(std::string_view name) {
  using O = const Outcome&;
  const std::map<std::string_view, Reference> references = {
      {"isnan", [](O o, std::size_t i) { return truth(o, std::isnan(value(o, i))); }},
      {"isinf", [](O o, std::size_t i) { return truth(o, std::isinf(value(o, i))); }},
      {"isfinite", [](O o, std::size_t i) { return truth(o, std::isfinite(value(o, i))); }},
      {"isnormal", isnormal},
      {"signbit", signbit},
      {"any", [](O o, std::size_t) { return truth(o, count_false(o) < o.arguments[0].size()); }},
      {"all", [](O o, std::size_t) { return truth(o, count_false(o) == 0); }},
      {"select", select},
      {"bitselect", bitselect}};
  const auto found = references.find(name);
  if (found == references.end()) {
    throw Error("{} has no reference", name);
  }
  return found->second;
}

} // namespace

Method relational_method(const catalogue::Function& function) {
  const bool sums_up = function.name == "any" || function.name == "all";
  return {
      sums_up ? truth_inputs : lanewise_inputs,
      [reference = reference_for(function.name)](const Outcome& outcome, std::span<Bits> expected) {
        for (std::size_t lane = 0; lane < expected.size(); ++lane) {
          expected[lane] = outcome.is_defined(lane) ? reference(outcome, lane) : expected[lane];
        }
        return compare(outcome.got, expected);
      }};
}

} // namespace bif::conform::calls
