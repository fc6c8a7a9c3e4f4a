// OpenCL C to SPIR-V, through clang and llvm-spirv (CMake target bif_compiler). Nothing is linked:
// every builtin that the source calls is still a call in the result.
#pragma once

#include "tools/link/compiler/extensions.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bif {

struct CompileOptions {
  /// OpenCL build options, or clang's. Optimisation is left to the driver unless -O1, -O2 or -O3
  /// is among them. The language is OpenCL C 3.0 unless -cl-std is.
  std::vector<std::string> arguments = {};
  unsigned address_bits = 64;
  /// The device that the source sees. Without one it sees bare clang, which starts a little sooner.
  std::optional<Extensions> extensions = std::nullopt;
  /// A module gets the lowest version that can hold it. Most sub-group functions need 1.3. From 1.4
  /// on, the translator would raise the version of a module that has no need of it.
  std::string max_spirv_version = "1.3";
  /// SPIR-V extensions that the result may use beyond the device's: `SPV_INTEL_fp_max_error`.
  std::vector<std::string> spirv_extensions = {};
};

struct Compiled {
  std::vector<std::uint32_t> module;
  std::string warnings;
  std::vector<std::filesystem::path> headers; ///< Every file that the source included.
};

/// Both throw bif::Error with the compiler's diagnostics. The path may be `-` or a pipe.
Compiled compile_file(const std::filesystem::path& source, const CompileOptions& options = {});
Compiled compile_text(std::string_view source, const CompileOptions& options = {});

/// The programs that these run.
std::string clang_program();
std::string translator_program();

} // namespace bif
