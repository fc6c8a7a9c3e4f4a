#include "tools/verify/conform/check.h"

#include "tools/verify/conform/calls/check.h"
#include "tools/verify/conform/math/check.h"

namespace bif::conform {

bool is_lane_wise(const catalogue::Function& function) {
  using enum catalogue::Group;
  const catalogue::Group group = function.group;
  return group == math || group == half || group == native || group == special ||
         group == adapter || function.name == "degrees" || function.name == "radians";
}

void check(const catalogue::Function& function, std::span<Row> rows, const Effort& effort) {
  (is_lane_wise(function) ? math::check : calls::check)(function, rows, effort);
}

std::size_t count_parts(const catalogue::Overload& overload, const Effort& effort) {
  return is_lane_wise(*overload.function) ? math::count_parts(math::Subject(overload), effort) : 1;
}

} // namespace bif::conform
