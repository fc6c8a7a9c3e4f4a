#pragma once

#include <string_view>

namespace bif {

/// Whose primitives the kernels rest on.
enum class Target { generic, intel_gpu, nvptx };

/// Accuracy tiers, tightest first: correctly rounded (divide and sqrt only), 1 ULP, the default,
/// and half the bits.
enum class Accuracy { cr, ha, la, ep };

/// Everything that decides which variant of a builtin a call gets.
struct Options {
  Target target = Target::generic;
  Accuracy accuracy = Accuracy::la;
  bool relaxed = false;
  bool flush_denormals = false;
  bool correctly_rounded_divide_sqrt = false;
  /// Also replace the calls that a device does in an instruction or two, such as floor and clz.
  bool link_primitives = false;

  bool operator==(const Options&) const = default;
};

/// As the command line spells them: `intel-gpu`, `ha`.
std::string_view name_of(Target target);
std::string_view name_of(Accuracy accuracy);
Target parse_target(std::string_view name);
Accuracy parse_accuracy(std::string_view name);

} // namespace bif
