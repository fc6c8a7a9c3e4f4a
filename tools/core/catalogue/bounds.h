// The bounds that belong to no single row of codegen/builtins.txt: those of the tiers, and those
// that replace a row's on a part of its function's domain.
#pragma once

#include "tools/core/catalogue/types.h"
#include "tools/core/options.h"

#include <limits>

namespace bif::catalogue {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();
inline constexpr double correctly_rounded = 0.5;

/// Errors, in ULP unless something else is said.
using Bounds = ByType<double>;

constexpr double bound_for(const Bounds& bounds, Scalar scalar) {
  return bounds[scalar];
}

struct Tier {
  /// Which functions come in a tier.
  enum class Offer : std::uint8_t {
    always,
    if_tiered, ///< Those whose row says `tiered`, in the types that have tiers.
    if_named,  ///< Those whose row names the tier.
  };

  Accuracy accuracy;
  std::string_view name;
  Offer offer;
  /// In the default tier, a function keeps OpenCL's bound where that is tighter.
  Bounds bounds;
};

/// The one description of each tier, tightest first, in the order of Accuracy.
inline constexpr auto all_tiers = std::to_array<Tier>({
    {Accuracy::cr, "cr", Tier::Offer::if_named, Bounds::every_floating(correctly_rounded)},
    {Accuracy::ha, "ha", Tier::Offer::if_tiered, Bounds::every_floating(1)},
    {Accuracy::la, "la", Tier::Offer::always, Bounds::every_floating(4)},
    {Accuracy::ep, "ep", Tier::Offer::if_tiered, {{Scalar::f32, 0x1p12}, {Scalar::f64, 0x1p26}}},
});

constexpr const Tier& tier_of(Accuracy accuracy) {
  return all_tiers.at(static_cast<std::size_t>(accuracy));
}

/// The order of tables and reports, which start with the default tier.
inline constexpr auto listed_tiers = [] {
  std::array<Accuracy, all_tiers.size()> order = {};
  std::ranges::transform(all_tiers, order.begin(), &Tier::accuracy);
  std::ranges::sort(order, {}, [](Accuracy tier) { return std::pair(tier_of(tier).offer, tier); });
  return order;
}();

/// A function's figures in the specification's relaxed table, which covers float only.
struct RelaxedBound {
  double ulps = 0;     ///< 0 if the bound is absolute everywhere.
  double absolute = 0; ///< 0 if it is in ULP everywhere.
};

/// For lgamma of a negative argument, in ULP of max(1, |result|).
inline constexpr double negative_lgamma_bound = 8;

/// Beyond this argument, double j0, j1, y0 and y1 may also err by this share of their amplitude.
inline constexpr struct {
  double beyond = 64;
  double share = 0x1p-80;
} far_bessel_bound;

/// For jn and yn of an argument below the order n: min(base + per_order * |n|, most).
inline constexpr struct {
  double base = 2;
  double per_order = 2.5;
  Bounds most = {{Scalar::f16, base}, {Scalar::f32, 1024}, {Scalar::f64, 1024}};
} below_order_bound;

} // namespace bif::catalogue
