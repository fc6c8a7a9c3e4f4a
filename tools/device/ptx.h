// Our builtins for NVIDIA's OpenCL, which takes PTX and no SPIR-V.
#pragma once

#include "tools/support/options.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace bif::device {

/// Compiles OpenCL C that calls the library by its symbols. If BIF_PTX_FOLDER is set, the result is
/// read from that folder instead, and no compiler is needed.
std::string make_ptx(std::string_view source, const Options& options);

/// The name in that folder of a source's PTX.
std::string ptx_file_name(std::string_view source, const Options& options);

/// Always compiles.
std::string compile_ptx(std::string_view source, const Options& options);

} // namespace bif::device
