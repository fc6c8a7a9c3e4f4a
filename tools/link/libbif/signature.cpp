#include "tools/link/libbif/signature.h"

#include <algorithm>

namespace bif::linker {
namespace {

using namespace spirv;
using catalogue::Scalar;
using catalogue::Space;
using catalogue::Type;

std::optional<Type> describe_scalar(Instruction type) {
  struct Known {
    Op op;
    Word bits;
    Scalar scalar;
  };
  constexpr Known known[] = {
      {Op::OpTypeBool, 0, Scalar::boolean}, {Op::OpTypeInt, 8, Scalar::i8},
      {Op::OpTypeInt, 16, Scalar::i16},     {Op::OpTypeInt, 32, Scalar::i32},
      {Op::OpTypeInt, 64, Scalar::i64},     {Op::OpTypeFloat, 16, Scalar::f16},
      {Op::OpTypeFloat, 32, Scalar::f32},   {Op::OpTypeFloat, 64, Scalar::f64}};
  const bool is_not_ieee = type.op() == Op::OpTypeFloat && type.size() > 3;
  for (const auto& [op, bits, scalar] : known) {
    if (type.op() == op && (bits == 0 || type[2] == bits) && !is_not_ieee) {
      return Type{scalar};
    }
  }
  return std::nullopt;
}

std::optional<Type> describe_pointer(spv::StorageClass storage) {
  using enum spv::StorageClass;
  constexpr std::pair<spv::StorageClass, Space> spaces[] = {{Function, Space::private_},
                                                            {CrossWorkgroup, Space::global},
                                                            {UniformConstant, Space::constant},
                                                            {Workgroup, Space::local},
                                                            {Generic, Space::generic}};
  for (const auto& [known, space] : spaces) {
    if (storage == known) {
      return Type{.pointer = space};
    }
  }
  return std::nullopt;
}

bool fits(const std::optional<Type>& actual, Type wanted) {
  return actual == (wanted.pointer ? Type{.pointer = wanted.pointer} : signless(wanted));
}

std::string spell(const std::optional<Type>& type) {
  if (type && type->pointer) {
    return std::string(name(*type->pointer)) + " pointer";
  }
  return type ? opencl_name(*type) : "another type";
}

} // namespace

std::optional<Type> describe_type(const Module& module, Id type) {
  const Instruction definition = module.definition(type);
  switch (definition.op()) {
  case Op::OpTypeVoid:
    return Type{};
  case Op::OpTypePointer:
  case Op::OpTypeUntypedPointerKHR:
    return describe_pointer(definition.as<spv::StorageClass>(2));
  case Op::OpTypeVector: {
    const std::optional<Type> element = describe_scalar(module.definition(definition[2]));
    if (!element || definition[3] < 2 || definition[3] > 16) {
      return std::nullopt;
    }
    return Type{element->scalar, static_cast<std::uint8_t>(definition[3])};
  }
  default:
    return describe_scalar(definition);
  }
}

const catalogue::Overload* match(const catalogue::Function& function, Accuracy accuracy,
                                 const Signature& signature) {
  for (const catalogue::Overload& overload : overloads(function)) {
    if (overload.accuracy == accuracy && fits(signature.result, overload.result) &&
        std::ranges::equal(signature.parameters, overload.parameters, fits)) {
      return &overload;
    }
  }
  return nullptr;
}

Signature widened(Signature signature) {
  for (std::optional<Type>& parameter : signature.parameters) {
    if (signature.result && parameter && !parameter->pointer && parameter->width == 1) {
      parameter->width = signature.result->width;
    }
  }
  return signature;
}

std::string spell(std::string_view name, const Signature& signature) {
  std::string text = spell(signature.result).append(" ").append(name).append("(");
  for (const std::optional<Type>& parameter : signature.parameters) {
    text.append(text.ends_with('(') ? "" : ", ").append(spell(parameter));
  }
  return text + ")";
}

} // namespace bif::linker
