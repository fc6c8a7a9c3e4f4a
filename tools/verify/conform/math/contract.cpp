#include "tools/verify/conform/math/contract.h"

#include "tools/core/catalogue/lookup.h"
#include "tools/verify/conform/figure.h"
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

/// OpenCL bounds no native function. We hold ours to the bound of its half_ twin.
double native_bound(std::string_view name, const Format& format) {
  return catalogue::function_named(fmt::format("half_{}", name)).bounds[format.type];
}

Liberties group_liberties(Group group, Liberties of_row) {
  of_row.flush |= group == Group::half;
  return group == Group::native ? every_liberty : of_row;
}

} // namespace

Contract::Contract(const catalogue::Function& function, const Row& row,
                   std::optional<double> max_ulp)
    : bound_(row.result.bound),
      rules_(format_of(row.result.type), group_liberties(function.group, row.liberties)),
      max_ulp_(max_ulp) {
  const device::Variant& variant = row.result.variant;
  const std::string_view name = base_name(function.name);
  const Format format = format_of(row.result.type);
  const double stated = function.stated_bounds[format.type];
  if (name == "mad" || (variant.driver_builtins && function.group == Group::math)) {
    bound_ = stated;
  }
  if (bound_ == 0) {
    bound_ = catalogue::correctly_rounded;
  }
  bound_ = max_ulp.value_or(bound_);

  // Our ha and ep code is the same in every variant, so it keeps its bound on every finite input.
  const bool takes_relaxed_table = rules_.liberties().relaxed && format == f32 &&
                                   function.has_relaxed && variant.options.accuracy == Accuracy::la;
  if (function.group == Group::native) {
    bound_ = max_ulp.value_or(variant.driver_builtins ? unbounded : native_bound(name, format));
    widen_to_relaxed_table(name, variant);
  } else if (function.group == Group::half && is_among(name, {"sin", "cos", "tan"})) {
    constexpr double limit = 0x1p16;
    words_ = "up to " + figure_text(limit);
    rule_ = [bound = bound_](const Arguments& a, double) {
      return std::fabs(a.x) > limit && std::isfinite(a.x) ? undefined : Allowance{bound};
    };
  } else if (takes_relaxed_table) {
    apply_relaxed_table(relaxed_entry(function, variant));
  } else if (!variant.driver_builtins) {
    apply_own_rules(name, format, stated);
  }
}

void Contract::apply_relaxed_table(const Relaxed& entry) {
  bound_ = max_ulp_.value_or(entry.figures.ulps);
  words_ = entry.text();
  rule_ = [entry](const Arguments& a, double exact) { return entry.allowance(a, exact); };
}

/// The looser of the bound and the relaxed table, on the table's domain.
void Contract::widen_to_relaxed_table(std::string_view name, const device::Variant& variant) {
  const std::optional<Relaxed> found = find_native_entry(name, variant);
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

void Contract::apply_own_rules(std::string_view name, const Format& format, double stated) {
  const double bound = bound_;
  if (name.starts_with("lgamma")) {
    constexpr double negative = catalogue::negative_lgamma_bound;
    words_ = fmt::format("for x < 0, {} ULP of max(1, |result|)", negative);
    const double ulp_of_one = std::ldexp(1.0, 1 - format.precision);
    rule_ = [=](const Arguments& a, double) {
      return a.x < 0 ? Allowance{.bound = negative, .least_unit = ulp_of_one} : Allowance{bound};
    };
  } else if (format == f64 && is_among(name, {"j0", "j1", "y0", "y1"})) {
    constexpr auto far = catalogue::far_bessel_bound;
    words_ = fmt::format("plus {} of the amplitude beyond {}", figure_text(far.share), far.beyond);
    const double own_ulps = catalogue::function_named(name).bounds[format.type];
    rule_ = [=](const Arguments& a, double) {
      const double extra =
          std::fabs(a.x) > far.beyond ? far.share * bessel_amplitude(a.x) / own_ulps : 0;
      return Allowance{.bound = bound, .extra_unit = extra};
    };
  } else if (is_among(name, {"jn", "yn"})) {
    const double absolute = stated;
    // Below the order there is no zero. However high the order, a result must keep its leading
    // bits.
    constexpr auto below = catalogue::below_order_bound;
    const double most = below.most[format.type];
    words_ = fmt::format(
        "absolute {:.2g}; for |x| < |n|, {} ULP", absolute,
        most <= below.base ? fmt::to_string(most)
                           : fmt::format("min({} + {}|n|, {})", below.base, below.per_order, most));
    rule_ = [=](const Arguments& a, double exact) {
      const double order = std::fabs(a.x);
      if (std::fabs(a.y) < order) {
        return Allowance{std::min(below.base + below.per_order * order, most)};
      }
      // Y of order 0 grows without limit towards 0, where no absolute bound can be met.
      const bool is_large = std::fabs(a.y) < 1 && below.base * format.ulp(exact) > absolute;
      return is_large ? Allowance{below.base} : Allowance{absolute, Kind::absolute};
    };
  }
}

Allowance Contract::allowance(const Arguments& a, double exact) const {
  if (rules_.excuses_argument(a.x) || rules_.excuses_argument(a.y) ||
      rules_.excuses_argument(a.z) || rules_.excuses_result(exact)) {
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
