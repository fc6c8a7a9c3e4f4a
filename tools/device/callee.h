// How generated OpenCL C calls an overload of the catalogue.
#pragma once

#include "tools/device/device.h"
#include "tools/device/executor.h"

namespace bif::device {

/// What every generated source begins with.
inline constexpr std::string_view source_prelude = R"(#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
)";

struct Callee {
  std::string name;
  std::string declaration; ///< Empty for a builtin of OpenCL C.
};

/// In SPIR-V the call is an OpenCL.std instruction where there is one, and otherwise an import, by
/// its `__imf_` name if it has one. In source it is OpenCL C's builtin.
Callee callee(const catalogue::Overload& overload, Module::Format format);

/// Whether OpenCL.std has an instruction for it, so that drivers have a builtin of their own.
bool is_standard(const catalogue::Overload& overload);

/// Whether the result or a parameter has this element type.
bool uses(const catalogue::Overload& overload, catalogue::Scalar scalar);

/// Whether a pointer stands for an array, as in loads and stores, and not for a second result.
bool addresses_memory(const catalogue::Overload& overload);

/// Whether the device has the overload's types and address spaces, and the variant has the
/// overload.
bool can_run(const DeviceInfo& device, const catalogue::Overload& overload, const Variant& variant);

/// The type of a value or pointee as an array holds it: a bool becomes a uchar.
std::string stored_name(catalogue::Type type);

} // namespace bif::device
