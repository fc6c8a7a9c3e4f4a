// How much error a function is allowed, input by input.
#pragma once

#include "tools/verify/conform/check.h"
#include "tools/verify/conform/math/reference.h"

#include <functional>
#include <limits>

namespace bif::conform::math {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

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

class Contract {
public:
  /// `max_ulp` replaces every bound in ULP.
  Contract(const catalogue::Function& function, const Row& row, std::optional<double> max_ulp);

  [[nodiscard]] Allowance allowance(const Arguments& arguments, double exact) const;

  /// The bound in ULP where one figure applies; `words` has the rest.
  [[nodiscard]] double bound() const { return bound_; }
  [[nodiscard]] const std::string& words() const { return words_; }

  /// Only the exact value, rounded to nearest, will do.
  [[nodiscard]] bool rounds_correctly() const { return bound_ == 0.5; }
  /// The row's, and those that the function's group always has.
  [[nodiscard]] const Liberties& liberties() const { return liberties_; }

private:
  using Rule = std::function<Allowance(const Arguments&, double exact)>;

  void apply_relaxed_table(std::string_view name, const device::Variant& variant);
  void apply_own_rules(std::string_view name, const Format& format);
  void widen_to_relaxed_table(std::string_view name, const device::Variant& variant);

  double bound_;
  Liberties liberties_;
  std::optional<double> max_ulp_;
  std::string words_;
  Rule rule_; ///< Empty if `bound_` says it all.
};

} // namespace bif::conform::math
