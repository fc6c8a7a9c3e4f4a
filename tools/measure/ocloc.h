// Intel's offline compiler, which needs no GPU, and what its assembly says.
#pragma once

#include "tools/device/device.h"

#include <filesystem>
#include <map>
#include <string_view>

namespace bif::measure {

struct Gpu {
  std::string_view name; ///< As ocloc spells it.
  bool has_f64 = false;
};

inline constexpr Gpu gpus[] = {{"tgllp", false}, {"acm-g10", false}, {"pvc", true}};

const Gpu& find_gpu(std::string_view name);

struct Counts {
  int instructions = 0;
  int branches = 0;
  int messages = 0;       ///< Loads and stores.
  int doubles = 0;        ///< Instructions with a double operand.
  int transcendental = 0; ///< Instructions of the math unit.
  int registers = 0;      ///< Those that the code names. IGC packs them only when it must.
  int spilled_bytes = 0;
  int private_bytes = 0;
};

struct Assembly {
  std::string kernel;
  Counts counts;
  std::string code; ///< The instructions, without labels or comments.
  std::string text;
};

Assembly parse_assembly(std::string text);

/// Compiles a SPIR-V module in `folder`, with settings such as `IGC_ShaderDumpEnable=1` that make
/// the compiler leave its work there.
void run_ocloc(const device::Module& module, const Gpu& gpu, const std::filesystem::path& folder,
               const std::vector<std::string>& settings);

/// Each kernel's assembly, by its name.
std::map<std::string, Assembly> compile_for(const Gpu& gpu, const device::Module& module);

} // namespace bif::measure
