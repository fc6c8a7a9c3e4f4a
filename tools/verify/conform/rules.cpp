#include "tools/verify/conform/rules.h"

#include <algorithm>

namespace bif::conform {

using Kind = Allowance::Kind;

double Rules::flush_limit(const Due& due) const {
  if (!liberties_.flush) {
    return 0;
  }
  const Allowance& allowed = due.allowed;
  const bool inexact = allowed.kind == Kind::ulp && allowed.bound > catalogue::correctly_rounded;
  const double reach = inexact ? std::min(allowed.bound, due.row_bound) * format_.decode(1) : 0;
  return format_.min_normal() + (std::isinf(reach) ? 0 : reach);
}

/// The error, without a fault.
Verdict Rules::measure(double got, const Due& due) const {
  const Allowance& allowed = due.allowed;
  const bool is_absolute = allowed.kind == Kind::absolute;
  const Wide ulp = format_.ulp(due.exact);
  const Wide unit = is_absolute ? 1 : std::max<Wide>(ulp, allowed.least_unit) + allowed.extra_unit;
  const Wide fixed_unit = is_absolute ? 1 : due.unit;

  Verdict verdict{.allowed = allowed};
  const bool is_finite = std::isfinite(got) && std::isfinite(due.exact);
  verdict.error =
      is_finite
          ? static_cast<double>(std::fabs(got - due.exact) / (fixed_unit != 0 ? fixed_unit : ulp))
          : format_.ulp_error(got, due.exact);
  const bool is_in_ulp = !is_finite || fixed_unit == 0;
  if (is_in_ulp && unit != ulp && std::isfinite(verdict.error)) {
    verdict.error = static_cast<double>(verdict.error * ulp / unit);
  }
  verdict.doubt = due.doubt == 0 || std::isinf(got) ? 0 : static_cast<double>(due.doubt / unit);
  return verdict;
}

Verdict Rules::judge(Bits result, const Due& due) const {
  const Allowance& allowed = due.allowed;
  const double got = format_.decode(result);
  // C leaves signalling NaNs open: they may pass through, or act as any other NaN does.
  if (allowed.kind == Kind::undefined || (std::isnan(got) && due.has_signalling_argument)) {
    return {.allowed = allowed};
  }
  if (std::isnan(due.exact)) {
    const bool passes = std::isnan(got) && (due.nan_may_signal || !format_.signals(result));
    return passes ? Verdict{.allowed = allowed} : wrong("not a quiet NaN", allowed);
  }
  if (got == 0 && due.exact != 0 && std::fabs(due.exact) < flush_limit(due)) {
    return {.allowed = allowed};
  }
  if (due.must_be_zero && got != 0) {
    return wrong("not zero", allowed);
  }

  Verdict verdict = measure(got, due);
  const bool prescribed = due.must_be_zero || (due.is_prescribed && !liberties_.relaxed);
  if (!prescribed && !due.rounds_correctly) {
    if (allowed.also && allowed.also->holds(got)) {
      verdict.allowed.bound = std::max(allowed.bound, verdict.error);
      verdict.passes_by_value = true;
    }
    const bool is_over =
        verdict.error > verdict.allowed.bound || (std::isnan(got) && !allowed.allows_nan);
    verdict.fault = is_over ? "over the bound" : nullptr;
  } else if (const double rounded = format_.round(due.exact); got != rounded) {
    verdict.fault = prescribed ? "not the prescribed value" : "not correctly rounded";
  } else if (std::signbit(got) != std::signbit(rounded) && !due.has_either_zero &&
             !liberties_.no_signed_zeros) {
    return wrong("the wrong sign of zero", allowed);
  }
  return verdict;
}

} // namespace bif::conform
