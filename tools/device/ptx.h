// Our builtins for NVIDIA's OpenCL, which takes PTX and no SPIR-V.
#pragma once

#include "tools/core/options.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace bif::device {

/// How a source calls the library.
enum class Calls {
  by_symbol, ///< It declares what it calls, as generated kernels do.
  by_name    ///< It is ordinary OpenCL C. Of the work-item functions, it may use the two ids.
};

/// Compiles OpenCL C, and throws if that would leave any call to the driver. If BIF_PTX_FOLDER is
/// set, the result is read from that folder instead, and no compiler is needed.
std::string make_ptx(std::string_view source, const Options& options,
                     Calls calls = Calls::by_symbol);

/// The name in that folder of a source's PTX.
std::string ptx_file_name(std::string_view source, const Options& options,
                          Calls calls = Calls::by_symbol);

/// Always compiles.
std::string compile_ptx(std::string_view source, const Options& options,
                        Calls calls = Calls::by_symbol);

} // namespace bif::device
