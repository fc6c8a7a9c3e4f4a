#include "tools/core/llvm/types.h"

#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Triple.h>

#include <array>

namespace bif::library {
namespace {

using catalogue::Scalar;

llvm::Type* scalar_type(llvm::LLVMContext& context, Scalar scalar) {
  switch (scalar) {
  case Scalar::none:
    return llvm::Type::getVoidTy(context);
  case Scalar::boolean:
    return llvm::Type::getInt1Ty(context);
  case Scalar::f16:
    return llvm::Type::getHalfTy(context);
  case Scalar::f32:
    return llvm::Type::getFloatTy(context);
  case Scalar::f64:
    return llvm::Type::getDoubleTy(context);
  default:
    return llvm::Type::getIntNTy(context, 8 * size_of(scalar));
  }
}

unsigned address_space(const llvm::Module& module, catalogue::Space space) {
  constexpr std::array<unsigned, 5> nvptx_spaces = {0, 1, 4, 3, 0};
  const auto number = static_cast<unsigned>(space);
  return llvm::Triple(module.getTargetTriple()).isNVPTX() ? nvptx_spaces.at(number) : number;
}

} // namespace

llvm::Type* value_type(const llvm::Module& module, catalogue::Type type) {
  llvm::Type* scalar = scalar_type(module.getContext(), type.scalar);
  return type.width == 1 ? scalar : llvm::FixedVectorType::get(scalar, type.width);
}

llvm::FunctionType* function_type(const llvm::Module& module, const catalogue::Overload& overload) {
  llvm::SmallVector<llvm::Type*> parameters;
  for (const catalogue::Type& type : overload.parameters) {
    parameters.push_back(type.pointer ? llvm::PointerType::get(module.getContext(),
                                                               address_space(module, *type.pointer))
                                      : value_type(module, type));
  }
  return llvm::FunctionType::get(value_type(module, overload.result), parameters, false);
}

} // namespace bif::library
