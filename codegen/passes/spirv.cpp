// Rewrites what the SPIR-V translator, or IGC after it, would get wrong or make slow.

#include "codegen/passes/passes.h"
#include "codegen/passes/rewrite.h"

#include <llvm/IR/PatternMatch.h>

#include <array>

namespace bif::passes {
namespace {

using llvm::APFloat;
using llvm::Value;

/// The approximate instructions of Headers/targets/intel-gpu.h.
Value* lower_approximation(llvm::IRBuilderBase& builder, llvm::Instruction& instruction) {
  using namespace llvm::PatternMatch;
  Value* x = nullptr;
  Value* numerator = nullptr;
  if (match(&instruction, m_Intrinsic<llvm::Intrinsic::log2>(m_Value(x)))) {
    return call_instruction(builder, "native_log2", "f", x);
  }
  if (match(&instruction, m_Intrinsic<llvm::Intrinsic::sin>(m_Value(x)))) {
    return call_instruction(builder, "native_sin", "f", x);
  }
  if (match(&instruction, m_Intrinsic<llvm::Intrinsic::cos>(m_Value(x)))) {
    return call_instruction(builder, "native_cos", "f", x);
  }
  if (match(&instruction, m_FDiv(m_Value(numerator), m_Sqrt(m_Value(x)))) &&
      instruction.hasAllowReciprocal()) {
    Value* inverse = call_instruction(builder, "rsqrt", "f", x);
    return match(numerator, m_FPOne()) ? inverse : builder.CreateFMul(numerator, inverse);
  }
  return nullptr;
}

/// The numbers of one class, which lie between two values.
struct ClassRange {
  llvm::FPClassTest members;
  APFloat lowest;
  APFloat highest;
};

std::array<ClassRange, 7> class_ranges(const llvm::fltSemantics& format) {
  const APFloat zero = APFloat::getZero(format);
  const APFloat smallest = APFloat::getSmallest(format);
  const APFloat normal = APFloat::getSmallestNormalized(format);
  const APFloat largest = APFloat::getLargest(format);
  const APFloat infinity = APFloat::getInf(format);
  APFloat subnormal = normal;
  subnormal.next(true);
  return {{{llvm::fcNegInf, -infinity, -infinity},
           {llvm::fcNegNormal, -largest, -normal},
           {llvm::fcNegSubnormal, -subnormal, -smallest},
           {llvm::fcZero, zero, zero},
           {llvm::fcPosSubnormal, smallest, subnormal},
           {llvm::fcPosNormal, normal, largest},
           {llvm::fcPosInf, infinity, infinity}}};
}

/// Whether x is in `lowest..highest`. `floor` is the least value that x can have.
Value* test_range(llvm::IRBuilderBase& builder, Value* x, const APFloat& floor,
                  const APFloat& lowest, const APFloat& highest) {
  const auto constant = [&](const APFloat& value) {
    return llvm::ConstantFP::get(x->getType(), value);
  };
  // A subnormal limit would be read as 0 when flushing, so compare with its neighbour.
  const auto compare = [&](llvm::CmpInst::Predicate predicate, APFloat limit) {
    if (limit.isDenormal()) {
      limit.next(predicate == llvm::CmpInst::FCMP_OGE);
      predicate = llvm::CmpInst::getStrictPredicate(predicate);
    }
    return builder.CreateFCmp(predicate, x, constant(limit));
  };
  if (lowest == highest) {
    return builder.CreateFCmpOEQ(x, constant(lowest));
  }
  if (lowest == floor) {
    return compare(llvm::CmpInst::FCMP_OLE, highest);
  }
  Value* above = compare(llvm::CmpInst::FCMP_OGE, lowest);
  return highest.isPosInfinity()
             ? above
             : builder.CreateAnd(above, compare(llvm::CmpInst::FCMP_OLE, highest));
}

/// LLVM merges comparisons into a class test, which the translator expands into many integer
/// instructions. This makes comparisons of it again, one or two for each run of classes.
Value* lower_class_test(llvm::IRBuilderBase& builder, llvm::Instruction& instruction) {
  using namespace llvm::PatternMatch;
  Value* x = nullptr;
  std::uint64_t bits = 0;
  if (!match(&instruction,
             m_Intrinsic<llvm::Intrinsic::is_fpclass>(m_Value(x), m_ConstantInt(bits)))) {
    return nullptr;
  }
  auto mask = static_cast<llvm::FPClassTest>(bits);
  const auto splits = [&](llvm::FPClassTest pair) {
    return (mask & pair) != llvm::fcNone && (mask & pair) != pair;
  };
  if (splits(llvm::fcNan) || splits(llvm::fcZero)) {
    return nullptr;
  }
  const bool is_inverted = (mask & llvm::fcNan) != llvm::fcNone;
  mask = is_inverted ? ~mask : mask;

  const auto all_ranges = class_ranges(x->getType()->getScalarType()->getFltSemantics());
  llvm::ArrayRef<ClassRange> ranges = all_ranges;
  if (llvm::fneg(mask) == mask) {
    x = builder.CreateUnaryIntrinsic(llvm::Intrinsic::fabs, x);
    ranges = ranges.drop_front(3);
  }
  const APFloat floor = ranges.front().lowest;
  const auto is_member = [&](const ClassRange& range) { return (mask & range.members) != 0; };
  Value* result = llvm::ConstantInt::getFalse(instruction.getType());
  while (!(ranges = ranges.drop_until(is_member)).empty()) {
    const llvm::ArrayRef<ClassRange> run = ranges.take_while(is_member);
    result = builder.CreateOr(test_range(builder, x, floor, run.front().lowest, run.back().highest),
                              result);
    ranges = ranges.drop_front(run.size());
  }
  return is_inverted ? builder.CreateNot(result) : result;
}

/// LLVM turns x < infinity into "ordered and unequal", which takes an Intel GPU two comparisons.
Value* lower_infinity_test(llvm::IRBuilderBase& builder, llvm::Instruction& instruction) {
  using namespace llvm::PatternMatch;
  llvm::FCmpInst::Predicate predicate{};
  Value* x = nullptr;
  const APFloat* limit = nullptr;
  if (!match(&instruction, m_FCmp(predicate, m_Value(x), m_APFloat(limit))) ||
      !limit->isInfinity() ||
      (predicate != llvm::CmpInst::FCMP_ONE && predicate != llvm::CmpInst::FCMP_UEQ)) {
    return nullptr;
  }
  const auto within = limit->isNegative() ? llvm::CmpInst::FCMP_OGE : llvm::CmpInst::FCMP_OLE;
  const APFloat largest = APFloat::getLargest(limit->getSemantics(), limit->isNegative());
  return builder.CreateFCmp(
      predicate == llvm::CmpInst::FCMP_ONE ? within : llvm::CmpInst::getInversePredicate(within), x,
      llvm::ConstantFP::get(x->getType(), largest));
}

/// IGC makes fabs a comparison and a select, and finds the pair again later. If the argument was
/// widened it narrows the comparison first. The pair then stays, and leaves -0 as it is.
Value* lower_widened_magnitude(llvm::IRBuilderBase& builder, llvm::Instruction& instruction) {
  using namespace llvm::PatternMatch;
  Value* x = nullptr;
  if (!match(&instruction, m_FAbs(m_FPExt(m_Value(x))))) {
    return nullptr;
  }
  return builder.CreateFPExt(builder.CreateUnaryIntrinsic(llvm::Intrinsic::fabs, x),
                             instruction.getType());
}

/// As a signed integer, true is -1. The translator converts it to +1.
Value* lower_signed_truth(llvm::IRBuilderBase& builder, llvm::Instruction& instruction) {
  if (!llvm::isa<llvm::SIToFPInst>(instruction) ||
      !instruction.getOperand(0)->getType()->isIntOrIntVectorTy(1)) {
    return nullptr;
  }
  llvm::Type* type = instruction.getType();
  return builder.CreateSelect(instruction.getOperand(0), llvm::ConstantFP::get(type, -1),
                              llvm::ConstantFP::get(type, 0));
}

/// IGC 1.0.12504 crashes on the logical instructions if their operands are vectors. Other rules
/// make such instructions, so this one comes last.
Value* lower_vector_logic(llvm::IRBuilderBase& builder, llvm::Instruction& instruction) {
  llvm::Type* type = instruction.getType();
  if (!instruction.isBitwiseLogicOp() || !type->isVectorTy() || !type->isIntOrIntVectorTy(1)) {
    return nullptr;
  }
  Value* x = instruction.getOperand(0);
  Value* y = instruction.getOperand(1);
  Value* yes = llvm::ConstantInt::getTrue(type);
  Value* no = llvm::ConstantInt::getFalse(type);
  switch (instruction.getOpcode()) {
  case llvm::Instruction::And:
    return builder.CreateSelect(x, y, no);
  case llvm::Instruction::Or:
    return builder.CreateSelect(x, yes, y);
  default:
    return builder.CreateSelect(x, builder.CreateSelect(y, no, yes), y);
  }
}

void drop_hints(llvm::Instruction& instruction) {
  // Each would cost a cast and an instruction, to mark a scalar that ends up in a register.
  if (instruction.isLifetimeStartOrEnd()) {
    instruction.eraseFromParent();
    return;
  }
  // The translator puts a loop hint where it makes the module invalid.
  instruction.setMetadata(llvm::LLVMContext::MD_loop, nullptr);
  // The decorations for these flags need extensions, or a later version of SPIR-V.
  instruction.dropPoisonGeneratingFlags();
  if (llvm::isa<llvm::FPMathOperator>(instruction)) {
    instruction.copyFastMathFlags(llvm::FastMathFlags());
  }
}

} // namespace

void lower_approximations(llvm::Module& module) {
  rewrite_all(module, lower_approximation);
}

void prepare_for_spirv(llvm::Module& module) {
  for (Rewrite* rule : {lower_infinity_test, lower_widened_magnitude, lower_class_test,
                        lower_signed_truth, lower_vector_logic}) {
    rewrite_all(module, rule);
  }
  for (llvm::Function& function : module) {
    if (!function.isDeclaration()) {
      // A call that is left in a kernel stops a CPU runtime from vectorising it.
      function.addFnAttr(llvm::Attribute::AlwaysInline);
      llvm::for_each(llvm::make_early_inc_range(instructions(function)), drop_hints);
    }
  }
}

} // namespace bif::passes
