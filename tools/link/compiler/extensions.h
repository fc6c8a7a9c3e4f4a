// What a device offers to OpenCL C source beyond the core language.
#pragma once

#include <string>
#include <vector>

namespace bif {

/// The OpenCL extensions and OpenCL C features of a device, by the names of their macros.
struct Extensions {
  std::vector<std::string> names;
  unsigned opencl_version = 300; ///< The device's, as `__OPENCL_VERSION__` gives it.
  bool takes_inline_assembly = false;

  [[nodiscard]] bool has(std::string_view name) const;
};

/// For a device that is not known: all that clang knows and SPIR-V can express, and
/// `cl_intel_required_subgroup_size`.
Extensions generic_extensions();

/// Those that `ocloc query` lists for Battlemage.
Extensions intel_gpu_extensions();

/// The options with which clang knows these extensions and no others.
std::vector<std::string> clang_options(const Extensions& extensions);

/// What must come before the source: the macros and declarations that a driver adds to clang's.
std::string prelude(const Extensions& extensions);

/// The SPIR-V extensions that their functions become. A module gets one only if it makes such a
/// call.
std::vector<std::string> spirv_extensions(const Extensions& extensions);

} // namespace bif
