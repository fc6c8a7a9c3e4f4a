// The tiers of a builtin, among which tools/core/choice.h chooses.
#pragma once

#include "tools/core/catalogue/catalogue.h"

namespace bif::linker {

/// The loosest tier that errs by at most `ulps`. Throws, with the tiers that exist, if none does.
const catalogue::Overload& tier_within(const catalogue::Overload& overload, double ulps);

/// A tier that keeps the bound of `overload` in the relaxed library. In the bitcode one flag
/// relaxes every call of the default tier, so a call cannot have the precise variant instead.
const catalogue::Overload& unrelaxed(const catalogue::Overload& overload);

/// The tier that a module's options choose, for a call that asks for none of its own.
const catalogue::Overload& tier_for(const catalogue::Overload& overload, const Options& options);

} // namespace bif::linker
