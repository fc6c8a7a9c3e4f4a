#include "tools/verify/conform/math/contract.h"

#include "tools/core/support/error.h"
#include "tools/verify/conform/math/bessel.h"
#include "tools/verify/conform/math/relaxed.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bif::conform::math {
namespace {

using catalogue::Group;
using Kind = Allowance::Kind;

constexpr Allowance undefined{.kind = Kind::undefined};

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

/// OpenCL's own bound, which is all that a driver promises. `ours` is that bound, or 4 if less.
double opencl_bound(std::string_view name, const Format& format, double ours) {
  if (name.starts_with("lgamma")) {
    return unbounded;
  }
  if (format == f16) {
    return ours;
  }
  if (is_among(name, {"acospi", "asinpi", "atan", "atanh", "atanpi", "tan", "tanh"})) {
    return 5;
  }
  if (is_among(name, {"atan2", "atan2pi", "tanpi"})) {
    return 6;
  }
  return is_among(name, {"erf", "erfc", "pow", "pown", "powr", "rootn", "tgamma"}) ? 16 : ours;
}

} // namespace

Contract::Contract(const catalogue::Function& function, const Row& row,
                   std::optional<double> max_ulp)
    : bound_(row.result.bound),
      liberties_(function.group == Group::native ? every_liberty : row.liberties),
      max_ulp_(max_ulp) {
  liberties_.flush |= function.group == Group::half;
  const device::Variant& variant = row.result.variant;
  const std::string_view name = base_name(function.name);
  const Format format = format_of(row.result.type);
  if (name == "mad" || bound_ == 0) {
    bound_ = 0.5;
  }
  if (variant.driver_builtins && function.group == Group::math) {
    bound_ = opencl_bound(name, format, bound_);
  }
  bound_ = max_ulp.value_or(bound_);

  // Our ha and ep code is the same in every variant, so it keeps its bound on every finite input.
  const bool takes_relaxed_table = liberties_.relaxed && format == f32 && function.has_relaxed &&
                                   variant.options.accuracy == Accuracy::la;
  if (function.group == Group::native) {
    // OpenCL bounds no native function. We hold ours to the bound of the half_ functions.
    bound_ = max_ulp.value_or(variant.driver_builtins ? unbounded : 8192);
    widen_to_relaxed_table(name, variant);
  } else if (function.group == Group::half && is_among(name, {"sin", "cos", "tan"})) {
    words_ = "up to 2^16";
    rule_ = [bound = bound_](const Arguments& a, double) {
      return std::fabs(a.x) > 0x1p16 && std::isfinite(a.x) ? undefined : Allowance{bound};
    };
  } else if (takes_relaxed_table) {
    apply_relaxed_table(name, variant);
  } else if (!variant.driver_builtins) {
    apply_own_rules(name, format);
  }
}

void Contract::apply_relaxed_table(std::string_view name, const device::Variant& variant) {
  const std::optional<Relaxed> found = find_relaxed(name, variant);
  if (!found) {
    throw Error("{} has no entry in tools/verify/conform/math/relaxed.cpp", name);
  }
  bound_ = max_ulp_.value_or(found->bound);
  words_ = found->words;
  rule_ = [entry = *found](const Arguments& a, double exact) { return entry.allowance(a, exact); };
}

/// The looser of the bound and the relaxed table, on the table's domain.
void Contract::widen_to_relaxed_table(std::string_view name, const device::Variant& variant) {
  const std::optional<Relaxed> found = find_relaxed(name, variant);
  if (!found) {
    return;
  }
  words_ = bound_ == unbounded ? "on the relaxed domain" : "or as the relaxed table allows";
  rule_ = [entry = *found, bound = bound_](const Arguments& a, double exact) {
    Allowance allowed = entry.allowance(a, exact);
    allowed.allows_nan |= bound == unbounded;
    if (allowed.kind == Kind::ulp || bound == unbounded) {
      allowed.bound = std::max(allowed.bound, bound);
    } else if (allowed.kind == Kind::absolute) {
      allowed.bound = std::max(allowed.bound, bound * static_cast<double>(f32.ulp(exact)));
    }
    return allowed;
  };
}

void Contract::apply_own_rules(std::string_view name, const Format& format) {
  const double bound = bound_;
  if (name.starts_with("lgamma")) {
    words_ = "for x < 0, 8 ULP of max(1, |result|)";
    const double ulp_of_one = std::ldexp(1.0, 1 - format.precision);
    rule_ = [=](const Arguments& a, double) {
      return a.x < 0 ? Allowance{.bound = 8, .least_unit = ulp_of_one} : Allowance{bound};
    };
  } else if (format == f64 && is_among(name, {"j0", "j1", "y0", "y1"})) {
    words_ = "plus 2^-80 of the amplitude beyond 64";
    rule_ = [=](const Arguments& a, double) {
      const double extra = std::fabs(a.x) > 64 ? 0x1p-80 * bessel_amplitude(a.x) / 4 : 0;
      return Allowance{.bound = bound, .extra_unit = extra};
    };
  } else if (is_among(name, {"jn", "yn"})) {
    // The figures that CUDA documents, and for half, 2 ULP of a result just under 1.
    const double absolute = format == f64 ? 5e-12 : format == f32 ? 2.2e-6 : 0x1p-10;
    // Below the order there is no zero. However high the order, a result must keep its leading
    // bits.
    const double most = format == f16 ? 2 : 1024;
    words_ = fmt::format("absolute {:.2g}; for |x| < |n|, {} ULP", absolute,
                         format == f16 ? "2" : "min(2 + 2.5|n|, 1024)");
    rule_ = [=](const Arguments& a, double exact) {
      const double order = std::fabs(a.x);
      if (std::fabs(a.y) < order) {
        return Allowance{std::min(2 + 2.5 * order, most)};
      }
      // Y of order 0 grows without limit towards 0, where no absolute bound can be met.
      const bool is_large = std::fabs(a.y) < 1 && 2 * format.ulp(exact) > absolute;
      return is_large ? Allowance{2} : Allowance{absolute, Kind::absolute};
    };
  }
}

Allowance Contract::allowance(const Arguments& a, double exact) const {
  const bool is_finite = std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z);
  if (liberties_.finite_only && (!is_finite || !(std::fabs(exact) <= a.format.max()))) {
    return undefined;
  }
  Allowance allowed = rule_ ? rule_(a, exact) : Allowance{bound_};
  if (max_ulp_ && allowed.kind == Kind::ulp) {
    allowed.bound = *max_ulp_;
    allowed.also.reset();
  }
  return allowed;
}

} // namespace bif::conform::math
