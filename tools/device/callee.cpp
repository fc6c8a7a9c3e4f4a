#include "tools/device/callee.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bif::device {
namespace {

using namespace catalogue;

std::string opencl_c_name(std::string_view name) {
  if (name.starts_with("s_") || name.starts_with("u_")) {
    return std::string(name.substr(2));
  }
  if (name == "fclamp" || name.ends_with("_common")) {
    return std::string(name.substr(1, name.find('_') - 1));
  }
  return std::string(name);
}

/// The translator turns a call of a mangled `__spirv_ocl_` name into the instruction.
std::string_view import_name(const Overload& overload) {
  const std::string_view prefix = is_standard(overload) ? "_Z" : "__imf_";
  const auto alias = std::ranges::find_if(
      overload.aliases, [prefix](std::string_view name) { return name.starts_with(prefix); });
  return alias != overload.aliases.end() ? *alias : overload.symbol;
}

bool offers(const DeviceInfo& device, Scalar type, const Overload& overload,
            const Variant& variant) {
  if (type != Scalar::f16) {
    return device.has(type);
  }
  // Every device has halves in memory.
  const bool converts_halves = overload.function->name.find("_half") != std::string_view::npos;
  const bool half_is_ours_only = device.target == Target::nvptx;
  return converts_halves || (device.has(type) && !(variant.driver_builtins && half_is_ours_only));
}

} // namespace

Callee callee(const Overload& overload, Module::Format format) {
  if (format == Module::Format::source) {
    return {opencl_c_name(overload.function->name), {}};
  }
  std::vector<std::string> parameters;
  std::ranges::transform(overload.parameters, std::back_inserter(parameters), opencl_name);
  const std::string name = fmt::format("call{}", overload.symbol);
  return {name,
          fmt::format("{} {}({}) __asm__(\"{}\");\n", opencl_name(overload.result), name,
                      fmt::join(parameters, ", "),
                      format == Module::Format::ptx ? overload.symbol : import_name(overload))};
}

bool is_standard(const Overload& overload) {
  return overload.function->opcode && overload.accuracy == Accuracy::la;
}

bool uses(const Overload& overload, Scalar scalar) {
  return overload.result.scalar == scalar ||
         std::ranges::count(overload.parameters, scalar, &Type::scalar) != 0;
}

bool addresses_memory(const Overload& overload) {
  return overload.function->group == Group::memory &&
         std::ranges::any_of(overload.parameters,
                             [](Type type) { return type.pointer.has_value(); });
}

bool can_run(const DeviceInfo& device, const Overload& overload, const Variant& variant) {
  const bool is_generic =
      std::ranges::any_of(overload.parameters, [](Type t) { return t.pointer == Space::generic; });
  // Only our library has the overloads for a 32-bit size_t.
  if (variant.driver_builtins && addresses_memory(overload) &&
      std::ranges::count(overload.parameters, Type{Scalar::u32}) != 0) {
    return false;
  }
  return std::ranges::all_of(floating_types,
                             [&](Scalar type) {
                               return !uses(overload, type) ||
                                      offers(device, type, overload, variant);
                             }) &&
         (device.has_generic_space || !is_generic) &&
         (!variant.driver_builtins || is_standard(overload));
}

std::string stored_name(Type type) {
  return opencl_name({type.scalar == Scalar::boolean ? Scalar::u8 : type.scalar, type.width});
}

} // namespace bif::device
