// From the SPIR-V types of a call to an overload of the catalogue.
#pragma once

#include "tools/core/catalogue/catalogue.h"
#include "tools/link/libbif/calls.h"

namespace bif::linker {

/// A type that no builtin takes is empty.
struct Signature {
  std::optional<catalogue::Type> result;
  std::vector<std::optional<catalogue::Type>> parameters;

  [[nodiscard]] bool has_unknown_type() const;
};

/// The format of an OpTypeFloat. A width alone does not name one: bfloat16 has half's, and an
/// encoding to tell it apart.
std::optional<catalogue::Scalar> floating_format(spirv::Word width,
                                                 std::optional<spv::FPEncoding> encoding);

/// Of a pointer, only the address space is kept: the other types of a call decide its pointee, and
/// producers with opaque pointers leave that to chance.
std::optional<catalogue::Type> describe_type(const spirv::Module& module, Id type);

/// The overload of `function` in this tier that has these types, or null.
const catalogue::Overload* match(const catalogue::Function& function, Accuracy accuracy,
                                 const Signature& signature);

/// With each scalar as wide as the result. OpenCL C has ldexp(float4, int), and although OpenCL.std
/// has not, LLVM's back end leaves it so.
Signature widened(Signature signature);

/// `float4 pow(float4, float4)`
std::string spell(std::string_view name, const Signature& signature);

} // namespace bif::linker
