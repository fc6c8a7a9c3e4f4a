#include "tools/link/libbif/signature.h"

#include <algorithm>

namespace bif::linker {
namespace {

using namespace spirv;
using catalogue::Scalar;
using catalogue::Space;
using catalogue::Type;

std::optional<Scalar> describe_scalar(Instruction type) {
  switch (type.op()) {
  case Op::OpTypeBool:
    return Scalar::boolean;
  case Op::OpTypeInt:
    for (const Scalar integer : {Scalar::i8, Scalar::i16, Scalar::i32, Scalar::i64}) {
      if (type[2] == 8 * size_of(integer)) {
        return integer;
      }
    }
    return std::nullopt;
  case Op::OpTypeFloat:
    return floating_format(type[2], type.size() > 3 ? std::optional(type.as<spv::FPEncoding>(3))
                                                    : std::nullopt);
  default:
    return std::nullopt;
  }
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

bool Signature::has_unknown_type() const {
  return !result || !std::ranges::all_of(parameters, &std::optional<Type>::has_value);
}

std::optional<Scalar> floating_format(Word width, std::optional<spv::FPEncoding> encoding) {
  struct Format {
    Scalar scalar;
    Word width;
    std::optional<spv::FPEncoding> encoding = {}; ///< IEEE 754's formats have none.
  };
  constexpr Format formats[] = {{Scalar::f16, 16}, {Scalar::f32, 32}, {Scalar::f64, 64}};
  for (const Format& format : formats) {
    if (format.width == width && format.encoding == encoding) {
      return format.scalar;
    }
  }
  return std::nullopt;
}

std::optional<Type> describe_type(const Module& module, Id type) {
  const Instruction definition = module.definition(type);
  switch (definition.op()) {
  case Op::OpTypeVoid:
    return Type{};
  case Op::OpTypePointer:
  case Op::OpTypeUntypedPointerKHR:
    return describe_pointer(definition.as<spv::StorageClass>(2));
  case Op::OpTypeVector: {
    const std::optional<Scalar> element = describe_scalar(module.definition(definition[2]));
    const Word width = definition[3];
    if (!element || width == 1 || std::ranges::count(catalogue::all_widths, width) == 0) {
      return std::nullopt;
    }
    return Type{*element, static_cast<std::uint8_t>(width)};
  }
  default:
    const std::optional<Scalar> scalar = describe_scalar(definition);
    return scalar ? std::optional(Type{*scalar}) : std::nullopt;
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
