// How much error a function is allowed, input by input.
#pragma once

#include "tools/verify/conform/check.h"
#include "tools/verify/conform/math/reference.h"
#include "tools/verify/conform/rules.h"

#include <functional>

namespace bif::conform::math {

struct Relaxed;

class Contract {
public:
  /// `max_ulp` replaces every bound in ULP.
  Contract(const catalogue::Function& function, const Row& row, std::optional<double> max_ulp);

  [[nodiscard]] Allowance allowance(const Arguments& arguments, double exact) const;

  /// The bound in ULP where one figure applies; `words` has the rest.
  [[nodiscard]] double bound() const { return bound_; }
  [[nodiscard]] const std::string& words() const { return words_; }

  /// Only the exact value, rounded to nearest, will do.
  [[nodiscard]] bool rounds_correctly() const { return bound_ == catalogue::correctly_rounded; }
  /// With the row's liberties, and those that the function's group always has.
  [[nodiscard]] const Rules& rules() const { return rules_; }

private:
  using Rule = std::function<Allowance(const Arguments&, double exact)>;

  void apply_relaxed_table(const Relaxed& entry);
  void apply_own_rules(std::string_view name, const Format& format, double stated);
  void widen_to_relaxed_table(std::string_view name, const device::Variant& variant);

  double bound_;
  Rules rules_;
  std::optional<double> max_ulp_;
  std::string words_;
  Rule rule_; ///< Empty if `bound_` says it all.
};

} // namespace bif::conform::math
