#include "tools/device/modules.h"

#include "tools/core/build_options.h"
#include "tools/core/support/error.h"
#include "tools/core/targets.h"
#include "tools/device/ptx.h"
#include "tools/link/compiler/compile.h"
#include "tools/link/libbif/link.h"

#include <fmt/ranges.h>

namespace bif::device {
namespace {

std::string make_spirv(std::string_view source, const Variant& variant) {
  std::vector<std::uint32_t> module =
      compile_text(source, {.arguments = build_options(variant.options)}).module;
  if (!variant.driver_builtins) {
    module = link(module, variant.options);
    require_ours(std::as_bytes(std::span(module)), variant.options);
  }
  return {reinterpret_cast<const char*>(module.data()), std::span(module).size_bytes()};
}

/// Unless the variant says otherwise, the driver gets the options that the linker got.
std::string driver_options(const Variant& variant) {
  Options options = variant.options;
  // Few drivers accept this one, and linked code has no need of it.
  options.correctly_rounded_divide_sqrt &= variant.driver_builtins;
  return variant.driver_options.value_or(fmt::to_string(fmt::join(build_options(options), " ")));
}

} // namespace

void require_ours(std::span<const std::byte> module, const Options& options) {
  std::vector<std::string> left = driver_builtins(module);
  std::erase_if(left, [&](const std::string& name) {
    const catalogue::Function* function = catalogue::find_function(name);
    return name == "printf" ||
           (function != nullptr && function->is_primitive && !options.link_primitives);
  });
  if (!left.empty()) {
    throw Error("the linked module leaves to the driver: {}", fmt::join(left, ", "));
  }
}

Module::Format format_for(const DeviceInfo& device, const Variant& variant) {
  if (variant.driver_builtins) {
    return device.api == "opencl" ? Module::Format::source : Module::Format::spirv;
  }
  const bool wants_ptx = !info_of(variant.options.target).is_spir;
  if (wants_ptx == info_of(device.target).is_spir) {
    throw Error("{}: this device cannot run the {} target; use --target {}", device.id,
                name_of(variant.options.target), name_of(device.target));
  }
  if (!wants_ptx && !device.takes_spirv) {
    throw Error("{}: this device takes no SPIR-V, so only its own builtins can run", device.id);
  }
  return wants_ptx ? Module::Format::ptx : Module::Format::spirv;
}

Module make_module(Module::Format format, std::string_view source, const Variant& variant) {
  if (format == Module::Format::source) {
    return {format, std::string(source), "-cl-std=CL3.0 " + driver_options(variant)};
  }
  if (format == Module::Format::ptx) {
    return {format, make_ptx(source, variant.options), variant.driver_options.value_or("")};
  }
  return {format, make_spirv(source, variant), driver_options(variant)};
}

} // namespace bif::device
