#include "tools/link/libbif/link.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/targets.h"
#include "tools/link/libbif/fragile_calls.h"
#include "tools/link/libbif/linker.h"
#include "tools/link/spirv/binary.h"

#include <spirv/unified1/OpenCL.std.h>

namespace bif {
namespace {

std::string instruction_name(spirv::Word number) {
  if (const catalogue::Function* function = catalogue::find_instruction(number)) {
    return std::string(function->name);
  }
  return number == OpenCLLIB::Printf ? "printf" : "OpenCL.std " + std::to_string(number);
}

} // namespace

std::vector<std::uint32_t> link(std::span<const std::byte> module, const Options& options) {
  if (!info_of(options.target).is_packed) {
    throw Error("the {} target has no SPIR-V library; use {}", name_of(options.target),
                list_targets(&TargetInfo::is_packed));
  }
  const spirv::Module parsed(module);
  spirv::Words linked = linker::Linker(parsed, options).run();
  if (!linker::has_fragile_signature(parsed)) {
    return linked;
  }
  return linker::avoid_fragile_calls(spirv::Module(std::as_bytes(std::span(linked))),
                                     options.target);
}

std::vector<std::uint32_t> link_file(const std::filesystem::path& path, const Options& options) {
  const std::string name = input_name(path);
  const std::string contents = read_file(path, spirv::max_module_size, [&](std::string_view start) {
    naming_errors(name, [&] { spirv::check_header(std::as_bytes(std::span(start))); });
  });
  return naming_errors(name, [&] { return link(std::as_bytes(std::span(contents)), options); });
}

std::vector<std::string> driver_builtins(std::span<const std::byte> module) {
  const spirv::Module parsed(module);
  const std::unordered_set<spirv::Id> private_copies = linker::find_private_copies(parsed);
  std::set<std::string> names;
  for (const spirv::Function& function : parsed.functions()) {
    for (const spirv::Instruction instruction : spirv::Instructions(function.words)) {
      if (!private_copies.contains(function.id) && parsed.is_opencl_call(instruction)) {
        names.insert(instruction_name(instruction[4]));
      }
    }
  }
  for (const auto& [id, import] : linker::find_imports(parsed)) {
    names.emplace(import.name);
  }
  return {names.begin(), names.end()};
}

} // namespace bif
