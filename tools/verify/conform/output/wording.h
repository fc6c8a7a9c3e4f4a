// How every report words a row.
#pragma once

#include "tools/verify/conform/report.h"

namespace bif::conform {

/// The target, or `driver`.
std::string_view builtins_text(const Result& result);
/// `la precise`, `ha flush`, or for an imitated row, `la relaxed fast-math`
std::string variant_text(const Result& result);
/// `, driver options -cl-mad-enable`, or nothing if the driver got the variant's own.
std::string driver_text(const Result& result);
/// `sin f32 generic la precise`, then driver_text.
std::string title(const Result& result);
/// `ok`, `FAIL`, `skipped` or `not run`
std::string_view status_text(const Result& result);

std::string ulp_text(double ulps);
/// The figure alone: `4`, `exact`, or `-` if no figure in ULP applies.
std::string bound_text(const Result& result);
/// The figure, and what qualifies it.
std::string contract_text(const Result& result);
/// The worst error in ULP, the worst absolute error, or both.
std::string error_text(const Result& result);
/// The input that gave it: for a lane-wise function, the one lane.
std::string input_text(const Result& result);
/// `exhaustive` or `sampled`, then `, modelled` on the host.
std::string coverage_text(const Result& result, const Report& report);

/// What went wrong in a failing row, and the `bif eval` command that repeats it.
std::string failure_text(const Result& result, const Report& report);
std::string eval_command(const Result& result, const Report& report);

std::string device_text(const device::DeviceInfo& device);
/// `12 rows passed, 1 failed, 3 skipped, in 2.1 s`
std::string tally_text(const Report& report);

} // namespace bif::conform
