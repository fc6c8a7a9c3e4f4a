#include "tools/core/choice.h"

#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/error.h"
#include "tools/core/tiers.h"

#include <algorithm>
#include <cmath>

namespace bif {
namespace {

using catalogue::correctly_rounded;
using catalogue::Overload;
using catalogue::Scalar;

Choice linked(const Overload& builtin) {
  return {Verdict::linked, &builtin};
}

/// What OpenCL promises of a device's own operator, in ULP.
double device_error(Form form, Scalar type) {
  // The row of divide leaves out the types whose division rounds correctly on every device.
  const double stated =
      form == Form::division ? catalogue::function_named("divide").stated_bounds[type] : 0;
  return std::max(stated, correctly_rounded);
}

Choice choose_for_operator(const Call& call, catalogue::Type type, const Options& options) {
  double allowed = call.max_error.value_or(HUGE_VAL);
  if (call.form == Form::division && type.scalar == Scalar::f32 &&
      options.correctly_rounded_divide_sqrt) {
    allowed = std::min(allowed, correctly_rounded);
  }
  const double own_error = device_error(call.form, type.scalar);
  if (allowed >= own_error) {
    return {Verdict::device_suffices};
  }
  if (call.overload == nullptr) {
    throw Error("arithmetic on {} has no tier within {} ULP; available: the device's own ({} ULP)",
                opencl_name(type), allowed, own_error);
  }
  return linked(linker::tier_within(*call.overload, allowed));
}

const Overload& tier_of(const Call& call, std::optional<double> request, const Options& options) {
  const Overload& called = *call.overload;
  if (request || call.names_tier) {
    const Overload& asked = request ? linker::tier_within(called, *request) : called;
    // A request that a primitive meets is dropped, so the call must fare as one without it does.
    if (!asked.is_primitive || call.names_tier) {
      return options.relaxed ? linker::unrelaxed(asked) : asked;
    }
  }
  return linker::tier_for(called, options);
}

Choice choose_for_function(const Call& call, const Options& options) {
  const Overload& called = *call.overload;
  std::optional<double> request = call.max_error;
  if (request && called.is_primitive && std::isinf(max_error(called))) {
    if (!options.link_primitives) {
      return {Verdict::no_bound};
    }
    request.reset();
  }
  if (call.form == Form::intrinsic && !called.is_primitive && !request) {
    return {Verdict::device_suffices};
  }
  const Overload& tier = tier_of(call, request, options);
  if (tier.is_primitive && call.form != Form::import && !options.link_primitives) {
    return {Verdict::device_suffices};
  }
  // A square root that states its rounding is to be rounded correctly.
  const Overload* exact =
      call.rounding == Rounding::to_nearest ? find_tier(tier, Accuracy::cr) : nullptr;
  return linked(exact != nullptr ? *exact : tier);
}

} // namespace

Choice choose_builtin(const Call& call, const Options& options) {
  if (call.overload == nullptr && !call.operand) {
    return {Verdict::unknown_types};
  }
  if (call.environment.is_explicit_simd) {
    return {Verdict::explicit_simd};
  }
  const catalogue::Type type = call.operand ? *call.operand : working_type(*call.overload);
  if (is_floating(type.scalar) &&
      (call.rounding == Rounding::other || call.environment.has_other_rounding)) {
    return {Verdict::other_rounding};
  }
  return call.operand ? choose_for_operator(call, type, options)
                      : choose_for_function(call, options);
}

} // namespace bif
