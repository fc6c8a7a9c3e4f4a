// The judge of one floating-point result: the OpenCL SPIR-V environment's rules on ULP, flushing,
// NaN and the sign of zero, and what each build option excuses. The checks only say what is due.
#pragma once

#include "tools/core/build_options.h"
#include "tools/verify/conform/format.h"

#include <cmath>

namespace bif::conform {

using catalogue::unbounded;

/// The values from `low` up to `high`. If `low` is the greater, the way up passes through infinity,
/// as a tangent's does at a pole.
struct Arc {
  double low;
  double high;

  [[nodiscard]] bool holds(double value) const {
    return low <= high ? low <= value && value <= high : low <= value || value <= high;
  }
};

struct Allowance {
  enum class Kind : std::uint8_t {
    ulp,
    absolute,
    undefined, ///< Outside the function's domain: any result will do.
  };

  double bound = 0;
  Kind kind = Kind::ulp;
  double least_unit = 0;        ///< The ULP counts as at least this,
  double extra_unit = 0;        ///< and this is added to it.
  bool allows_nan = true;       ///< Whether NaN is within an infinite bound.
  std::optional<Arc> also = {}; ///< Results that pass although they are over the bound.
};

/// What a result should be.
struct Due {
  Wide exact = 0;
  Wide doubt = 0; ///< How far off `exact` may be.
  Allowance allowed = {};
  Wide unit = 0; ///< If not 0, a finite error is counted in this.
  /// The row's figure in ULP. A bound that is wider only at this input lets no more be flushed.
  double row_bound = unbounded;

  bool is_prescribed = false;    ///< The specification gives the value, unless math is relaxed.
  bool rounds_correctly = false; ///< Only `exact`, rounded to nearest, will do.
  bool must_be_zero = false;     ///< `exact` is zero, and no bound and no option gives any slack.
  bool has_either_zero = false;  ///< The function leaves the sign of this zero open.
  bool nan_may_signal = false;   ///< Where a NaN is due, it need not be quiet.
  bool has_signalling_argument = false;
};

struct Verdict {
  double error = 0; ///< In the allowance's unit.
  double doubt = 0; ///< How far off `error` may be.
  Allowance allowed = {};
  const char* fault = nullptr;  ///< Null if the result conforms.
  bool passes_by_value = false; ///< It is among `allowed.also`, so its error does not matter.

  [[nodiscard]] bool fails() const { return fault != nullptr; }
  [[nodiscard]] bool is_worse_than(const Verdict& other) const {
    return fails() == other.fails() ? error > other.error : fails();
  }
};

/// A fault that has no size.
inline Verdict wrong(const char* fault, const Allowance& allowed = {}) {
  return {.error = unbounded, .allowed = {allowed.bound}, .fault = fault};
}

class Rules {
public:
  Rules(const Format& format, const Liberties& liberties)
      : format_(format), liberties_(liberties) {}

  [[nodiscard]] const Liberties& liberties() const { return liberties_; }

  /// Whether any result will do for a call with this argument.
  [[nodiscard]] bool excuses_argument(double value) const {
    return liberties_.finite_only && !std::isfinite(value);
  }
  /// Whether any result will do where this one is due.
  [[nodiscard]] bool excuses_result(Wide exact) const {
    return liberties_.finite_only && !(std::fabs(exact) <= format_.max());
  }

  [[nodiscard]] bool may_flush(Bits argument) const {
    return liberties_.flush && format_.is_subnormal(argument);
  }
  /// Whether an argument may be read as a zero of either sign.
  [[nodiscard]] bool may_be_any_zero(Bits argument) const {
    return may_flush(argument) || (liberties_.no_signed_zeros && format_.magnitude(argument) == 0);
  }

  /// A result that is smaller than this may come back as zero, since a conforming result would be
  /// subnormal before rounding.
  [[nodiscard]] double flush_limit(const Due& due) const;

  [[nodiscard]] Verdict judge(Bits result, const Due& due) const;

private:
  [[nodiscard]] Verdict measure(double got, const Due& due) const;

  Format format_;
  Liberties liberties_;
};

} // namespace bif::conform
