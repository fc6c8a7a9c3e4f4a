// The one policy that chooses the builtin for a call. The SPIR-V linker and the LLVM plugin each
// describe the call, and do as they are told.
#pragma once

#include "tools/core/catalogue/catalogue.h"

namespace bif {

/// How a module spells a call, which says what serves it if the library does not.
enum class Form : std::uint8_t {
  instruction,   ///< Of OpenCL.std, or OpenCL C's function of that name. Every driver has it.
  import,        ///< One of the library's names. Even a primitive needs a definition.
  intrinsic,     ///< Such as `llvm.sin`. The back end keeps it unless an accuracy is asked for.
  division,      ///< The operator.
  sum_or_product ///< The operators add, subtract and multiply.
};

/// What a call says of its own rounding.
enum class Rounding : std::uint8_t { unstated, to_nearest, other };

/// What holds throughout a function, and so in all that it calls.
struct Environment {
  /// Arithmetic of some type does not round to nearest, or does not overflow to infinity. The type
  /// makes no difference: a kernel may compute in another, and an Intel GPU has one mode for all.
  bool has_other_rounding = false;
  /// It is ESIMD code, which Intel's vector compiler builds apart from all other code.
  bool is_explicit_simd = false;

  bool operator==(const Environment&) const = default;

  Environment& operator|=(const Environment& other) {
    has_other_rounding |= other.has_other_rounding;
    is_explicit_simd |= other.is_explicit_simd;
    return *this;
  }
};

struct Call {
  Form form = Form::instruction;
  /// The function and its types, or null if the library lacks them. A division has `divide`.
  const catalogue::Overload* overload = nullptr;
  /// The type of an operator, unless it is one that the library does not know.
  std::optional<catalogue::Type> operand = {};
  bool names_tier = false;              ///< Its name says which, as `__imf_sinf_la` does.
  std::optional<double> max_error = {}; ///< In ULP.
  Rounding rounding = Rounding::unstated;
  Environment environment = {};
};

/// What becomes of a call. After the first two, the call stays with all that it asks for.
enum class Verdict : std::uint8_t {
  linked,
  device_suffices, ///< What OpenCL promises of the device meets the call's request.
  unknown_types,
  no_bound,       ///< Only the device can say whether its `native_sin` meets a request.
  other_rounding, ///< The kernels rest on rounding to nearest.
  explicit_simd
};

struct Choice {
  Verdict verdict = Verdict::linked;
  const catalogue::Overload* builtin = nullptr; ///< Null unless the call is linked.
};

/// Throws, with the tiers that exist, if none meets what the call or the options ask for.
Choice choose_builtin(const Call& call, const Options& options);

} // namespace bif
