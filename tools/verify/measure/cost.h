// What a builtin costs on an Intel GPU, in instructions of Intel's own compiler.
#pragma once

#include "tools/device/executor.h"
#include "tools/verify/measure/executed.h"
#include "tools/verify/measure/inputs.h"
#include "tools/verify/measure/listing.h"

namespace bif::measure {

using Overloads = std::span<const catalogue::Overload* const>;

/// The code size of a kernel round each overload, with its loads and stores. None may use a type
/// that the GPU lacks.
std::vector<CodeSize> compile_calls(Overloads overloads, const xe::Compiler& compiler,
                                    const device::Variant& variant);

/// Of one call: each figure is that of a kernel with the call, less that of the kernel without it.
struct Counts {
  CodeSize size;
  /// In a loop, by the kind of inputs. Empty if the interpreter does not run this compiler's code.
  std::map<Inputs, Executed> executed = {};

  bool operator==(const Counts&) const = default;
};

struct Cost {
  const catalogue::Overload* overload = nullptr;
  std::string gpu;
  bool relaxed = false;
  Counts ours = {};
  std::optional<Counts> driver = {}; ///< Of the driver's builtin, if it has one and was asked for.
  std::optional<Counts> la = {};     ///< Of our default tier, for the other tiers.
  bool same_as_la = false;           ///< Another tier, but the same code.
  std::string digest = {};           ///< Of our linked SPIR-V.
};

struct CostOptions {
  Options options = {.target = Target::intel_gpu};
  bool with_driver = true;
  std::optional<std::string> driver_options = {}; ///< As in device::Variant, for both sides.
  std::filesystem::path assembly_folder = {};     ///< If not empty, keeps each kernel's assembly.
};

/// Leaves out the overloads whose types the GPU lacks.
std::vector<Cost> measure_costs(Overloads overloads, const xe::Compiler& compiler,
                                const CostOptions& options);

} // namespace bif::measure
