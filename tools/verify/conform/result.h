// What a conformance run finds: one Result for each row of its reports.
#pragma once

#include "tools/device/executor.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace bif::conform {

/// One call, in enough detail to repeat it. Values are as to_text writes them.
struct Call {
  std::string symbol;                 ///< The overload.
  std::vector<std::string> arguments; ///< As `bif eval` takes them.
  std::string got;
  std::string expected;
  std::string exact;    ///< In decimal, before rounding. May be empty.
  double error = 0;     ///< In ULP. Infinite for a wrong special value or an unwritten output.
  std::size_t lane = 0; ///< The lane that `error` belongs to.
  std::string reason;   ///< Why the call fails. Empty if it passes.
  std::string model;    ///< The setting of the error model, if it ran under that.

  // For `bif eval`. Reports do not keep these.
  std::size_t unjudged_lanes = 0; ///< Those outside the domain on which the row has a bound.
  /// The largest error of any lane with nothing excused, if the function has a value there.
  std::optional<double> plain_error = {};
};

/// One function in one type, tier and variant, over all of its widths and address spaces.
struct Result {
  std::string function;
  catalogue::Scalar type = catalogue::Scalar::none;
  device::Variant variant; ///< The tier is `variant.options.accuracy`.
  /// Only from a version 1 report: a CPU ran an imitation of what IGC does under `driver_options`.
  bool is_imitated = false;
  std::string skipped;     ///< Why it did not run. Empty if it ran.
  std::size_t omitted = 0; ///< Overloads that were selected, but that the device cannot run.

  double bound = 0;     ///< In ULP. 0 is exact; infinity, measured only.
  std::string contract; ///< The bound in words, where one figure in ULP does not say it all.
  bool exhaustive = false;
  std::vector<int> widths;
  std::uint64_t inputs = 0;            ///< Distinct inputs, however many overloads ran each.
  std::uint64_t failures = 0;          ///< Failing results.
  bool has_uncounted_failures = false; ///< A sweep leaves out repeats, and stops when they abound.
  std::optional<Call> worst; ///< The failing call with the largest error, else the passing one.
  std::optional<double> absolute_error; ///< The largest, among inputs with an absolute bound.
  std::string absolute_input;           ///< Where that was.
  /// The largest error in each bucket of profile_bucket: in ULP, or as a share of the allowed error
  /// if there is a `contract`.
  std::map<int, float> profile;

  /// Takes in the findings of another part of the same row.
  void absorb(const Result& part);

  /// Whether a call would replace `worst`. Lets a check describe only the calls that matter.
  [[nodiscard]] bool is_worse(double error, bool fails) const {
    if (!worst) {
      return true;
    }
    const bool worst_fails = !worst->reason.empty();
    return fails == worst_fails ? error > worst->error : fails;
  }

  /// Counts one outcome. `describe` gives its Call, and is called only for the worst so far.
  template <class Describe>
  void record(double error, bool fails, Describe describe) {
    failures += fails ? 1 : 0;
    if (is_worse(error, fails)) {
      worst = describe();
      worst->error = error;
    }
  }
};

} // namespace bif::conform
