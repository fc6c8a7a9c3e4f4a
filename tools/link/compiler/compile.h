// OpenCL C to SPIR-V, through clang and llvm-spirv (CMake target bif_compiler). Nothing is linked:
// every builtin that the source calls is still a call in the result.
#pragma once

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
  /// The OpenCL extensions and features that the source may use; by default, all.
  std::optional<std::vector<std::string>> extensions = std::nullopt;
  std::string max_spirv_version = "1.2";
  /// SPIR-V extensions that the result may use, such as `SPV_INTEL_fp_max_error`.
  std::vector<std::string> spirv_extensions = {};
};

struct Compiled {
  std::vector<std::uint32_t> module;
  std::string warnings;
};

/// Both throw bif::Error with the compiler's diagnostics. The path may be `-`.
Compiled compile_file(const std::filesystem::path& source, const CompileOptions& options = {});
Compiled compile_text(std::string_view source, const CompileOptions& options = {});

/// The programs that these run.
std::string clang_program();
std::string translator_program();

} // namespace bif
