// What SPIR-V's modes and decorations say of a call's environment. LLVM IR carries the same numbers
// in the translator's metadata.
#pragma once

#include "tools/core/choice.h"

#include <spirv/unified1/spirv.hpp11>

namespace bif {

constexpr bool changes_rounding(spv::ExecutionMode mode) {
  using enum spv::ExecutionMode;
  return mode == RoundingModeRTZ || mode == RoundingModeRTPINTEL || mode == RoundingModeRTNINTEL ||
         mode == FloatingPointModeALTINTEL;
}

constexpr Rounding rounding_from(spv::FPRoundingMode mode) {
  return mode == spv::FPRoundingMode::RTE ? Rounding::to_nearest : Rounding::other;
}

/// `decoration` is one on a function: its number, and then its operands.
constexpr Environment environment_from(std::span<const std::uint32_t> decoration) {
  const auto is = [&](spv::Decoration kind) {
    return !decoration.empty() && decoration.front() == static_cast<std::uint32_t>(kind);
  };
  const auto ends_with = [&](auto mode) {
    return decoration.back() == static_cast<std::uint32_t>(mode);
  };
  using enum spv::Decoration;
  return {.has_other_rounding =
              (is(FunctionRoundingModeINTEL) && !ends_with(spv::FPRoundingMode::RTE)) ||
              (is(FunctionFloatingPointModeINTEL) && !ends_with(spv::FPOperationMode::IEEE)),
          .is_explicit_simd = is(VectorComputeFunctionINTEL)};
}

} // namespace bif
