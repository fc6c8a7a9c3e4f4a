// Which overloads a measurement covers.
#pragma once

#include "tools/core/catalogue/catalogue.h"
#include "tools/core/support/text.h"
#include "tools/device/device_info.h"

#include <string>
#include <vector>

namespace bif::measure {

/// As the command line gives it: each entry may be a list with commas.
struct Selection {
  std::vector<std::string> functions = {}; ///< Or `all`. By default, the headline functions.
  std::vector<std::string> types = {};     ///< By default, all.
  std::vector<std::string> widths = {};    ///< By default, 1.
  std::optional<Accuracy> tier = {};       ///< By default, all.
};

/// In the catalogue's order, with second results in private memory, and without loads and stores.
/// Throws on an unknown name, and if nothing fits.
std::vector<const catalogue::Overload*> select(const Selection& selection);

std::vector<const catalogue::Function*> select_functions(std::span<const std::string> lists);

/// Whether a function is among the 34 over which the project states its means. When relaxed, erf,
/// erfc, fmod and tgamma are not: Intel's compiler breaks their bounds there.
bool is_headline(const catalogue::Function& function, bool relaxed);

/// The element type and width by which an overload is known: `f32` and 4 for `ldexp(float4, int4)`.
catalogue::Type subject_of(const catalogue::Overload& overload);

/// The target and the build options.
std::string describe(const Options& options);

/// `id, name (driver)`
std::string describe(const device::DeviceInfo& device);

} // namespace bif::measure
