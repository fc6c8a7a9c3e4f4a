// Turns what the user asked for into rows, and the rows into units of work.
#pragma once

#include "tools/verify/conform/check.h"

namespace bif::conform {

enum class Mode : std::uint8_t { precise, relaxed, flush, relaxed_flush };

device::Variant variant_of(Target target, Mode mode);
Mode mode_of(const device::Variant& variant);
std::string_view name(Mode mode);
Mode parse_mode(std::string_view text);

/// An empty list selects everything, unless it says otherwise.
struct Request {
  std::vector<std::string> functions; ///< By default a sweep takes the lane-wise ones.
  std::vector<catalogue::Group> groups;
  std::vector<catalogue::Scalar> types;
  std::vector<Accuracy> accuracies;
  std::vector<Mode> modes;     ///< By default a sweep is precise.
  std::vector<Target> targets; ///< By default, the device's own.
  /// By default the precise variant of the default tier runs at every width and in every address
  /// space. Other rows run as scalars, most also at one vector width that the seed chooses.
  std::vector<int> widths;
  bool driver_builtins = false;
  std::optional<std::string> driver_options; ///< See device::Variant.
  Effort effort;
};

struct PlannedRow {
  Result result;                                     ///< As yet without findings.
  std::vector<const catalogue::Overload*> overloads; ///< Empty if it is skipped.
};

/// The rows of one function in one type.
struct Family {
  const catalogue::Function* function;
  std::vector<PlannedRow> rows;
  std::size_t parts = 1;
};

/// The widest value among an overload's result and parameters.
int width_of(const catalogue::Overload& overload);

/// The first overload of a type and tier whose widest argument has as many lanes as the widest of
/// `arguments`, or null.
const catalogue::Overload* usual_overload(const catalogue::Function& function,
                                          catalogue::Scalar type, Accuracy accuracy,
                                          std::span<const std::string> arguments);

/// The row that holds these overloads, less those that the device cannot run.
PlannedRow plan_row(std::vector<const catalogue::Overload*> overloads, device::Variant variant,
                    const device::Executor& executor, const Effort& effort);

/// Throws if the request selects nothing.
std::vector<Family> make_plan(const Request& request, const device::Executor& executor);

} // namespace bif::conform
