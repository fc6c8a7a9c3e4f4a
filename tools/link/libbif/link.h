// The linker, as the project's own tools call it (CMake target bif_linker). Other programs use
// Headers/bif/bif.h. Everything here is thread-safe and deterministic, and fails with bif::Error.
#pragma once

#include "tools/core/options.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace bif {

/// Turns a module's calls of builtins into calls of private copies from the library.
std::vector<std::uint32_t> link(std::span<const std::byte> module, const Options& options);

inline std::vector<std::uint32_t> link(std::span<const std::uint32_t> module,
                                       const Options& options) {
  return link(std::as_bytes(module), options);
}

/// The same for a file, or `-`. Errors name it.
std::vector<std::uint32_t> link_file(const std::filesystem::path& path, const Options& options);

/// What a module leaves to the driver, outside the private copies: the names of its OpenCL.std
/// instructions (`sin`, `u_max`) and of the library functions that it imports. Sorted, each once.
std::vector<std::string> driver_builtins(std::span<const std::byte> module);

inline std::vector<std::string> driver_builtins(std::span<const std::uint32_t> module) {
  return driver_builtins(std::as_bytes(module));
}

} // namespace bif
