#include "tools/conform/check.h"

#include "tools/conform/calls/check.h"
#include "tools/conform/math/check.h"

namespace bif::conform {

using catalogue::Group;

Check* check_for(Group group) {
  switch (group) {
  case Group::math:
  case Group::half:
  case Group::native:
  case Group::special:
  case Group::adapter:
    return math::check;
  case Group::common:
  case Group::geometric:
  case Group::integer:
  case Group::relational:
  case Group::memory:
    return calls::check;
  }
  return nullptr;
}

std::size_t count_parts(const catalogue::Overload& overload, const Effort& effort) {
  const bool is_math = check_for(overload.function->group) == math::check;
  return is_math ? math::count_parts(math::Subject(overload), effort) : 1;
}

} // namespace bif::conform
